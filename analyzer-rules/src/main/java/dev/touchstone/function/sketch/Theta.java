package dev.touchstone.function.sketch;

import static dev.touchstone.error.Condition.THETA_INVALID_INPUT_SKETCH_BUFFER;
import static dev.touchstone.error.Condition.THETA_INVALID_INPUT_SKETCH_BUFFER_FAMILY;

import dev.touchstone.expression.Call;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Group;
import dev.touchstone.type.value.Bytes;
import java.util.List;
import org.apache.datasketches.common.Family;
import org.apache.datasketches.theta.CompactSketch;
import org.apache.datasketches.theta.Intersection;
import org.apache.datasketches.theta.SetOperation;
import org.apache.datasketches.theta.Union;
import org.apache.datasketches.theta.UpdateSketch;

/** Computes the functions on theta sketches. */
final class Theta {
  private Theta() {}

  static Object build(Group group) {
    UpdateSketch sketch =
        UpdateSketch.builder().setLogNominalEntries(Sketches.constantSize(group, 1)).build();
    group.values().forEach(value -> sketch.update(Sketches.key(value, group.type(0))));
    return bytes(sketch.rebuild().compact());
  }

  static Object union(List<Object> sketches, int size, Call call) {
    Union union = SetOperation.builder().setLogNominalEntries(size).buildUnion();
    sketches.forEach(bytes -> union.union(read(bytes, call)));
    return bytes(union.getResult());
  }

  static Object intersection(List<Object> sketches, Call call) {
    Intersection intersection = SetOperation.builder().buildIntersection();
    sketches.forEach(bytes -> intersection.intersect(read(bytes, call)));
    return bytes(
        sketches.isEmpty() ? UpdateSketch.builder().build().compact() : intersection.getResult());
  }

  static Object difference(Arguments v) {
    return bytes(
        SetOperation.builder()
            .buildANotB()
            .aNotB(read(v.value(0), v.call()), read(v.value(1), v.call())));
  }

  static Object estimate(Arguments v) {
    return Math.round(read(v.value(0), v.call()).getEstimate());
  }

  static CompactSketch read(Object bytes, Call call) {
    return Sketches.read(
        bytes,
        memory ->
            CompactSketch.wrap(
                Sketches.requireFamily(
                    memory, Family.COMPACT, THETA_INVALID_INPUT_SKETCH_BUFFER_FAMILY, call)),
        THETA_INVALID_INPUT_SKETCH_BUFFER,
        call);
  }

  private static Bytes bytes(CompactSketch sketch) {
    return Bytes.of(sketch.toByteArrayCompressed());
  }
}
