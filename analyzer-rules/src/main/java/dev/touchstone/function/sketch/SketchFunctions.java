package dev.touchstone.function.sketch;

import static dev.touchstone.version.SparkVersion.V4_1;
import static dev.touchstone.version.SparkVersion.V4_2;

import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.aggregate.Estimates;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.TypeFamily;
import java.util.List;
import java.util.function.Function;
import org.eclipse.collections.api.factory.Lists;

/**
 * The entries of the sketch functions. They name no class of the library, so that only evaluation
 * loads it.
 */
public final class SketchFunctions extends Family {
  private static final Parameter SKETCH = BINARY.uncast();
  private static final Parameter SIZE = INT.orElse(12);
  private static final Parameter MODE = STRING.orElse("sum");
  private static final Parameter KEY =
      oneOf(
          new ArrayType(AtomicType.INT, true),
          new ArrayType(AtomicType.LONG, true),
          AtomicType.BINARY,
          AtomicType.DOUBLE,
          AtomicType.FLOAT,
          AtomicType.INT,
          AtomicType.LONG,
          AtomicType.STRING);
  private static final String BUFFERED = "{name}({*}, 0, 0)";

  @Override
  protected void declare() {
    hll();
    theta();
    tuple("double", AtomicType.DOUBLE, AtomicType.DOUBLE);
    tuple("integer", AtomicType.INT, AtomicType.LONG);
    kll(
        "bigint",
        AtomicType.LONG,
        oneOf(AtomicType.BYTE, AtomicType.INT, AtomicType.LONG, AtomicType.SHORT));
    kll("float", AtomicType.FLOAT, Parameter.of(AtomicType.FLOAT));
    kll("double", AtomicType.DOUBLE, oneOf(AtomicType.FLOAT, AtomicType.DOUBLE));
    topK();
  }

  private Declaration building(String name) {
    return aggregate(name).returns(BINARY).neverNull().prints(BUFFERED);
  }

  private void hll() {
    Parameter differing = BOOLEAN.uncast().orElse(false);
    building("hll_sketch_agg")
        .takes(
            oneOf(AtomicType.INT, AtomicType.LONG, AtomicType.STRING, AtomicType.BINARY).uncast(),
            SIZE.uncast())
        .aggregates(group -> Hll.build(group));
    building("hll_union_agg").takes(SKETCH, differing).aggregates(group -> Hll.union(group));
    scalar("hll_union").takes(SKETCH, SKETCH, differing).evaluates(v -> Hll.union(v));
    scalar("hll_sketch_estimate").takes(SKETCH).returns(LONG).evaluates(v -> Hll.estimate(v));
  }

  private void theta() {
    building("theta_sketch_agg")
        .since(V4_1)
        .takes(KEY.uncast(), SIZE.uncast())
        .aggregates(group -> Theta.build(group));
    building("theta_union_agg")
        .since(V4_1)
        .takes(SKETCH, SIZE.uncast())
        .aggregates(
            group -> Theta.union(group.values(), Sketches.constantSize(group, 1), group.call()));
    building("theta_intersection_agg")
        .since(V4_1)
        .takes(SKETCH)
        .aggregates(group -> Theta.intersection(group.values(), group.call()));
    scalar("theta_union")
        .since(V4_1)
        .takes(SKETCH, SKETCH, SIZE.uncast())
        .evaluates(v -> Theta.union(both(v), Sketches.size(v.get(2), v.call()), v.call()));
    scalar("theta_intersection")
        .since(V4_1)
        .takes(SKETCH, SKETCH)
        .evaluates(v -> Theta.intersection(both(v), v.call()));
    scalar("theta_difference")
        .since(V4_1)
        .takes(SKETCH, SKETCH)
        .evaluates(v -> Theta.difference(v));
    scalar("theta_sketch_estimate")
        .since(V4_1)
        .takes(SKETCH)
        .returns(LONG)
        .evaluates(v -> Theta.estimate(v));
  }

  private static List<Object> both(Arguments v) {
    return List.of(v.value(0), v.value(1));
  }

  private void tuple(String suffix, DataType summary, DataType total) {
    Parameter size = SIZE.named("lgNomEntries");
    Parameter mode = MODE.named("mode");
    building("tuple_sketch_agg_" + suffix)
        .since(V4_2)
        .takes(KEY.named("key"), Parameter.of(summary).named("summary"), size, mode)
        .checks(SketchChecks::sizeAndMode)
        .aggregates(group -> Tuples.of(summary, group.call()).build(group));
    building("tuple_union_agg_" + suffix)
        .since(V4_2)
        .takes(BINARY.named("child"), size, mode)
        .checks(SketchChecks::sizeAndMode)
        .aggregates(group -> Tuples.of(summary, group.call()).union(group.values(), null));
    building("tuple_intersection_agg_" + suffix)
        .since(V4_2)
        .takes(BINARY, MODE)
        .checks(SketchChecks::mode)
        .aggregates(group -> Tuples.of(summary, group.call()).intersection(group.values(), null));
    for (boolean withTheta : List.of(false, true)) {
      String ending = (withTheta ? "theta_" : "") + suffix;
      Function<Arguments, List<Object>> tuples = v -> both(v).subList(0, withTheta ? 1 : 2);
      scalar("tuple_union_" + ending)
          .since(V4_2)
          .takes(SKETCH.named("first"), SKETCH.named("second"), size.uncast(), mode.uncast())
          .checks(SketchChecks::sizeAndMode)
          .evaluates(
              v ->
                  Tuples.of(summary, v.call())
                      .union(tuples.apply(v), withTheta ? v.value(1) : null));
      scalar("tuple_intersection_" + ending)
          .since(V4_2)
          .takes(SKETCH, SKETCH, MODE.uncast())
          .checks(SketchChecks::mode)
          .evaluates(
              v ->
                  Tuples.of(summary, v.call())
                      .intersection(tuples.apply(v), withTheta ? v.value(1) : null));
      scalar("tuple_difference_" + ending)
          .since(V4_2)
          .takes(SKETCH, SKETCH)
          .evaluates(v -> Tuples.of(summary, v.call()).difference(v, withTheta));
    }
    scalar("tuple_sketch_estimate_" + suffix)
        .since(V4_2)
        .takes(SKETCH)
        .returns(DOUBLE)
        .evaluates(v -> Tuples.of(summary, v.call()).read(v.value(0)).getEstimate());
    scalar("tuple_sketch_theta_" + suffix)
        .since(V4_2)
        .takes(SKETCH)
        .returns(DOUBLE)
        .evaluates(v -> Tuples.of(summary, v.call()).read(v.value(0)).getTheta());
    scalar("tuple_sketch_summary_" + suffix)
        .since(V4_2)
        .takes(SKETCH, MODE.uncast())
        .checks(SketchChecks::mode)
        .returns(total)
        .evaluates(v -> Tuples.of(summary, v.call()).summary(v));
  }

  private void kll(String suffix, AtomicType item, Parameter input) {
    String printed = "{name}({0}, {1?}, 0, 0)";
    building("kll_sketch_agg_" + suffix)
        .since(V4_1)
        .takes(input.uncast(), INT.uncast().optional())
        .checks(SketchChecks::kllSize)
        .prints(printed)
        .aggregates(group -> new Kll(item, group.call()).build(group));
    building("kll_merge_agg_" + suffix)
        .since(V4_1)
        .takes(SKETCH, INT.uncast().optional())
        .checks(SketchChecks::kllSize)
        .prints(printed)
        .aggregates(
            group ->
                new Kll(item, group.call())
                    .merge(
                        group.values(),
                        group.call().arguments().size() > 1 ? group.constant(1) : null));
    scalar("kll_sketch_merge_" + suffix)
        .since(V4_1)
        .takes(BINARY, BINARY)
        .evaluates(v -> new Kll(item, v.call()).merge(both(v), null));
    scalar("kll_sketch_to_string_" + suffix)
        .since(V4_1)
        .takes(BINARY)
        .returns(STRING)
        .evaluates(v -> new Kll(item, v.call()).read(v.value(0)).toString());
    scalar("kll_sketch_get_n_" + suffix)
        .since(V4_1)
        .takes(BINARY)
        .returns(LONG)
        .evaluates(v -> new Kll(item, v.call()).read(v.value(0)).getN());
    lookup("kll_sketch_get_quantile_" + suffix, "rank", AtomicType.DOUBLE, item)
        .evaluates(v -> new Kll(item, v.call()).quantiles(v));
    lookup("kll_sketch_get_rank_" + suffix, "quantile", item, AtomicType.DOUBLE)
        .evaluates(v -> new Kll(item, v.call()).ranks(v));
  }

  /** It answers for one constant, or for each in an array. */
  private Declaration lookup(String name, String parameter, DataType asked, DataType answer) {
    return scalar(name)
        .since(V4_1)
        .takes(BINARY, oneOf(asked, new ArrayType(asked, false)))
        .prepares(call -> SketchChecks.question(call, parameter))
        .returns(call -> call.type(1).isComplex() ? new ArrayType(answer, false) : answer);
  }

  private void topK() {
    aggregate("approx_top_k_accumulate")
        .since(V4_1)
        .takes(ANY, INT.orElse(10_000))
        .checks(Estimates::checkItems)
        .returns(call -> state(call.type(0)))
        .neverNull()
        .prints(BUFFERED)
        .aggregates(group -> TopK.accumulate(group));
    aggregate("approx_top_k_combine")
        .since(V4_1)
        .takes(Parameter.of(TypeFamily.STRUCT), INT.orElse(-1))
        .returns(call -> state(SketchChecks.itemOfState(call)))
        .neverNull()
        .prints(BUFFERED)
        .aggregates(group -> TopK.combine(group));
    scalar("approx_top_k_estimate")
        .since(V4_1)
        .takes(Parameter.of(TypeFamily.STRUCT), INT.orElse(5))
        .returns(
            call ->
                Estimates.arrayOfPairs(
                    "item", SketchChecks.itemOfState(call), "count", AtomicType.LONG, false))
        .neverNull()
        .evaluatesNulls(v -> TopK.estimate(v));
  }

  private static DataType state(DataType item) {
    return new StructType(
        Lists.immutable.of(
            new StructField("sketch", AtomicType.BINARY, false),
            new StructField("maxItemsTracked", AtomicType.INT, false),
            new StructField("itemDataType", item, true),
            new StructField("itemDataTypeDDL", AtomicType.STRING, false)));
  }
}
