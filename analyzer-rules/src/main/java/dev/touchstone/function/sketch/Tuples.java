package dev.touchstone.function.sketch;

import static dev.touchstone.error.Condition.TUPLE_INVALID_INPUT_SKETCH_BUFFER;
import static dev.touchstone.error.Condition.TUPLE_INVALID_INPUT_SKETCH_BUFFER_FAMILY;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Group;
import dev.touchstone.function.Interpreter;
import dev.touchstone.type.DataType;
import dev.touchstone.type.value.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.datasketches.common.Family;
import org.apache.datasketches.tuple.AnotB;
import org.apache.datasketches.tuple.Intersection;
import org.apache.datasketches.tuple.Sketch;
import org.apache.datasketches.tuple.SummaryDeserializer;
import org.apache.datasketches.tuple.SummaryFactory;
import org.apache.datasketches.tuple.SummarySetOperations;
import org.apache.datasketches.tuple.TupleSketchIterator;
import org.apache.datasketches.tuple.Union;
import org.apache.datasketches.tuple.UpdatableSketch;
import org.apache.datasketches.tuple.UpdatableSketchBuilder;
import org.apache.datasketches.tuple.UpdatableSummary;
import org.apache.datasketches.tuple.adouble.DoubleSummary;
import org.apache.datasketches.tuple.adouble.DoubleSummaryDeserializer;
import org.apache.datasketches.tuple.adouble.DoubleSummaryFactory;
import org.apache.datasketches.tuple.adouble.DoubleSummarySetOperations;
import org.apache.datasketches.tuple.aninteger.IntegerSummary;
import org.apache.datasketches.tuple.aninteger.IntegerSummaryDeserializer;
import org.apache.datasketches.tuple.aninteger.IntegerSummaryFactory;
import org.apache.datasketches.tuple.aninteger.IntegerSummarySetOperations;
import org.jspecify.annotations.Nullable;

/**
 * Computes one call on tuple sketches, which keep a number of type {@code N} for each key, in a
 * summary {@code S}.
 */
record Tuples<N extends Number, S extends UpdatableSummary<N>>(
    Call call,
    Class<N> kind,
    SummaryFactory<S> factory,
    SummarySetOperations<S> operations,
    SummaryDeserializer<S> reader,
    Function<S, N> valueOf) {
  static Tuples<?, ?> of(DataType summary, Call call) {
    String mode = modeOf(call);
    if (summary.isIntegral()) {
      IntegerSummary.Mode own = named(IntegerSummary.Mode.values(), mode);
      return new Tuples<>(
          call,
          Integer.class,
          new IntegerSummaryFactory(own),
          new IntegerSummarySetOperations(own, own),
          new IntegerSummaryDeserializer(),
          IntegerSummary::getValue);
    }
    DoubleSummary.Mode own = named(DoubleSummary.Mode.values(), mode);
    return new Tuples<>(
        call,
        Double.class,
        new DoubleSummaryFactory(own),
        new DoubleSummarySetOperations(own, own),
        new DoubleSummaryDeserializer(),
        DoubleSummary::getValue);
  }

  private static <E extends Enum<E>> E named(E[] modes, String name) {
    return Stream.of(modes)
        .filter(mode -> mode.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow();
  }

  /** The mode is the last argument of a function that has one. */
  private static String modeOf(Call call) {
    Expression last = call.arguments().getLast();
    return last.dataType().isString()
        ? String.valueOf(Interpreter.fold(last)).toLowerCase(Locale.ROOT)
        : "sum";
  }

  private int entries() {
    return 1
        << Sketches.size(Interpreter.fold(call.arguments().get(call.arguments().size() - 2)), call);
  }

  Object build(Group group) {
    UpdatableSketch<N, S> sketch =
        new UpdatableSketchBuilder<>(factory).setNominalEntries(entries()).build();
    for (List<@Nullable Object> row : group.completeRows()) {
      sketch.update(
          Sketches.key(Objects.requireNonNull(row.get(0)), group.type(0)), kind.cast(row.get(1)));
    }
    if (sketch.isEstimationMode()) {
      throw Fault.unsupported(Feature.SKETCH_ESTIMATE, call.origin()).raise();
    }
    return Bytes.of(sketch.compact().toByteArray());
  }

  /** The keys of a theta sketch take the summary with which the mode starts. */
  Object union(List<Object> sketches, @Nullable Object theta) {
    Union<S> union = new Union<>(entries(), operations);
    sketches.forEach(bytes -> union.union(read(bytes)));
    if (theta != null) {
      union.union(Theta.read(theta, call), factory.newSummary());
    }
    return Bytes.of(union.getResult().toByteArray());
  }

  Object intersection(List<Object> sketches, @Nullable Object theta) {
    Intersection<S> intersection = new Intersection<>(operations);
    sketches.forEach(bytes -> intersection.intersect(read(bytes)));
    if (theta != null) {
      intersection.intersect(Theta.read(theta, call), factory.newSummary());
    }
    return Bytes.of(
        (sketches.isEmpty()
                ? new UpdatableSketchBuilder<>(factory).build().compact()
                : intersection.getResult())
            .toByteArray());
  }

  Object difference(Arguments v, boolean withTheta) {
    Sketch<S> left = read(v.value(0));
    return Bytes.of(
        (withTheta
                ? AnotB.aNotB(left, Theta.read(v.value(1), call))
                : AnotB.aNotB(left, read(v.value(1))))
            .toByteArray());
  }

  /** The summaries of all keys, taken together by the mode. */
  Object summary(Arguments v) {
    List<Number> values = new ArrayList<>();
    for (TupleSketchIterator<S> each = read(v.value(0)).iterator(); each.next(); ) {
      values.add(valueOf.apply(each.getSummary()));
    }
    DoubleStream numbers = values.stream().mapToDouble(Number::doubleValue);
    double result =
        switch (modeOf(call)) {
          case "sum" -> numbers.reduce(0, Double::sum);
          case "min" -> numbers.min().orElse(0);
          case "max" -> numbers.max().orElse(0);
          default -> values.size();
        };
    return Numbers.convert(result, call.dataType(), true);
  }

  Sketch<S> read(Object bytes) {
    return Sketches.read(
        bytes,
        memory ->
            org.apache.datasketches.tuple.Sketches.heapifySketch(
                Sketches.requireFamily(
                    memory, Family.TUPLE, TUPLE_INVALID_INPUT_SKETCH_BUFFER_FAMILY, call),
                reader),
        TUPLE_INVALID_INPUT_SKETCH_BUFFER,
        call);
  }
}
