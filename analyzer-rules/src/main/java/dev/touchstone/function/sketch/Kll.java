package dev.touchstone.function.sketch;

import static dev.touchstone.error.Condition.KLL_INVALID_INPUT_SKETCH_BUFFER;
import static dev.touchstone.error.Condition.KLL_SKETCH_INVALID_QUANTILE_RANGE;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Routine;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Group;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.value.Bytes;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.datasketches.kll.KllDoublesSketch;
import org.apache.datasketches.kll.KllFloatsSketch;
import org.apache.datasketches.kll.KllLongsSketch;
import org.apache.datasketches.kll.KllSketch;
import org.jspecify.annotations.Nullable;

/** Computes one call on KLL sketches, whose items are of one numeric type. */
record Kll(AtomicType item, Call call) {
  Object build(Group group) {
    KllSketch sketch = empty(call.arguments().size() > 1 ? group.constant(1) : null);
    for (Object value : group.values()) {
      Number number = (Number) value;
      switch (item) {
        case LONG -> ((KllLongsSketch) sketch).update(number.longValue());
        case FLOAT -> ((KllFloatsSketch) sketch).update(number.floatValue());
        default -> ((KllDoublesSketch) sketch).update(number.doubleValue());
      }
    }
    return bytes(sketch);
  }

  /** Unless a size is given, the result has that of the first sketch. */
  Object merge(List<Object> sketches, @Nullable Object size) {
    boolean extendsFirst = size == null && call.routine().kind() == Routine.Kind.SCALAR;
    KllSketch merged =
        extendsFirst
            ? read(sketches.get(0))
            : empty(
                size == null && !sketches.isEmpty() ? (Object) read(sketches.get(0)).getK() : size);
    sketches.stream().skip(extendsFirst ? 1 : 0).forEach(bytes -> merged.merge(read(bytes)));
    return bytes(merged);
  }

  Object quantiles(Arguments v) {
    return answer(
        v,
        (sketch, asked) -> {
          double rank = asked.doubleValue();
          if (rank < 0 || rank > 1) {
            throw Sketches.error(KLL_SKETCH_INVALID_QUANTILE_RANGE, call);
          }
          return switch (item) {
            case LONG -> (Object) ((KllLongsSketch) sketch).getQuantile(rank);
            case FLOAT -> (Object) ((KllFloatsSketch) sketch).getQuantile(rank);
            default -> (Object) ((KllDoublesSketch) sketch).getQuantile(rank);
          };
        });
  }

  Object ranks(Arguments v) {
    return answer(
        v,
        (sketch, asked) ->
            switch (item) {
              case LONG -> ((KllLongsSketch) sketch).getRank(asked.longValue());
              case FLOAT -> ((KllFloatsSketch) sketch).getRank(asked.floatValue());
              default -> ((KllDoublesSketch) sketch).getRank(asked.doubleValue());
            });
  }

  /** Spark reads a NULL in an array as 0. */
  private Object answer(Arguments v, BiFunction<KllSketch, Number, Object> answer) {
    KllSketch sketch = read(v.value(0));
    if (sketch.isEmpty()) {
      throw Sketches.error(KLL_INVALID_INPUT_SKETCH_BUFFER, call);
    }
    return v.value(1) instanceof Number asked
        ? answer.apply(sketch, asked)
        : v.list(1).stream()
            .map(asked -> answer.apply(sketch, asked == null ? 0 : (Number) asked))
            .toList();
  }

  KllSketch read(Object bytes) {
    return Sketches.read(
        bytes,
        memory ->
            switch (item) {
              case LONG -> KllLongsSketch.heapify(memory);
              case FLOAT -> KllFloatsSketch.heapify(memory);
              default -> KllDoublesSketch.heapify(memory);
            },
        KLL_INVALID_INPUT_SKETCH_BUFFER,
        call);
  }

  private KllSketch empty(@Nullable Object size) {
    int k = size == null ? KllSketch.DEFAULT_K : (Integer) size;
    return switch (item) {
      case LONG -> KllLongsSketch.newHeapInstance(k);
      case FLOAT -> KllFloatsSketch.newHeapInstance(k);
      default -> KllDoublesSketch.newHeapInstance(k);
    };
  }

  /** A sketch that is full drops items at random. */
  private Bytes bytes(KllSketch sketch) {
    if (sketch.isEstimationMode()) {
      throw Fault.unsupported(Feature.SKETCH_ESTIMATE, call.origin()).raise();
    }
    return Bytes.of(
        switch (item) {
          case LONG -> ((KllLongsSketch) sketch).toByteArray();
          case FLOAT -> ((KllFloatsSketch) sketch).toByteArray();
          default -> ((KllDoublesSketch) sketch).toByteArray();
        });
  }
}
