package dev.touchstone.function.sketch;

import static dev.touchstone.error.Condition.HLL_INVALID_INPUT_SKETCH_BUFFER;
import static dev.touchstone.error.Condition.HLL_INVALID_LG_K;
import static dev.touchstone.error.Condition.HLL_K_MUST_BE_CONSTANT;
import static dev.touchstone.error.Condition.HLL_UNION_DIFFERENT_LG_K;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Call;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Group;
import dev.touchstone.type.value.Bytes;
import java.util.List;
import java.util.Objects;
import org.apache.datasketches.hll.HllSketch;
import org.apache.datasketches.hll.TgtHllType;
import org.apache.datasketches.hll.Union;

/** Computes the functions on HyperLogLog sketches. */
final class Hll {
  private static final int LEAST_SIZE = 4;
  private static final int MOST_SIZE = 21;

  /** The low bits of this byte say whether a sketch still lists its values. */
  private static final int MODE_BYTE = 7;

  private static final int COUNTING = 2;

  private Hll() {}

  static Object build(Group group) {
    if (!group.call().arguments().get(1).isFoldable()) {
      throw Sketches.error(HLL_K_MUST_BE_CONSTANT, group.call());
    }
    int size = (Integer) Objects.requireNonNullElse(group.constant(1), 0);
    if (size < LEAST_SIZE || size > MOST_SIZE) {
      throw Sketches.error(HLL_INVALID_LG_K, group.call(), LEAST_SIZE, MOST_SIZE, size);
    }
    HllSketch sketch = new HllSketch(size, TgtHllType.HLL_8);
    group.values().forEach(value -> sketch.update(Sketches.key(value, group.type(0))));
    if ((sketch.toCompactByteArray()[MODE_BYTE] & 3) == COUNTING) {
      throw Fault.unsupported(Feature.SKETCH_ESTIMATE, group.call().origin()).raise();
    }
    return Bytes.of(sketch.toUpdatableByteArray());
  }

  static Object union(Group group) {
    List<HllSketch> sketches =
        group.values().stream().map(bytes -> read(bytes, group.call())).toList();
    Union union = sketches.isEmpty() ? new Union() : new Union(sketches.get(0).getLgConfigK());
    for (HllSketch sketch : sketches) {
      requireOneSize(
          union.getLgConfigK(), sketch, Objects.equals(group.constant(1), true), group.call());
      union.update(sketch);
    }
    return Bytes.of(union.toUpdatableByteArray());
  }

  static Object union(Arguments v) {
    HllSketch left = read(v.value(0), v.call());
    HllSketch right = read(v.value(1), v.call());
    requireOneSize(left.getLgConfigK(), right, v.bool(2), v.call());
    Union union = new Union(Math.min(left.getLgConfigK(), right.getLgConfigK()));
    union.update(left);
    union.update(right);
    return Bytes.of(union.getResult(TgtHllType.HLL_8).toUpdatableByteArray());
  }

  static Object estimate(Arguments v) {
    return Math.round(read(v.value(0), v.call()).getEstimate());
  }

  private static void requireOneSize(int size, HllSketch other, boolean mayDiffer, Call call) {
    if (!mayDiffer && size != other.getLgConfigK()) {
      throw Sketches.error(HLL_UNION_DIFFERENT_LG_K, call, size, other.getLgConfigK());
    }
  }

  private static HllSketch read(Object bytes, Call call) {
    return Sketches.read(bytes, HllSketch::heapify, HLL_INVALID_INPUT_SKETCH_BUFFER, call);
  }
}
