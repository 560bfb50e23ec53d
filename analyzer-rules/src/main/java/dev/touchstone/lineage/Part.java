package dev.touchstone.lineage;

import dev.touchstone.type.ArrayType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * A part of a value, as the steps that lead down to it. A step is a field's ordinal or one of the
 * constants.
 */
record Part(ImmutableList<Integer> steps) {
  /** An array's elements, or a map's values. */
  static final int ELEMENT = -1;

  static final int KEY = -2;

  /**
   * Whether the value is NULL and how many entries it has, but not what they hold. It is a last
   * step.
   */
  static final int SHAPE = -3;

  static final Part WHOLE = new Part(Lists.immutable.empty());

  /** Which part of an input a part of a result needs, or null if it needs none. */
  @FunctionalInterface
  interface Route {
    Route SAME = part -> part;
    Route ALL = part -> WHOLE;
    Route ONLY_SHAPE = part -> WHOLE.under(SHAPE);

    @Nullable Part follow(Part wanted);

    /** The result is what lies a step below the input. */
    static Route takes(int step) {
      return part -> part.under(step);
    }

    /** The input is what lies a step below the result. */
    static Route fills(int step) {
      return part ->
          part.steps().isEmpty()
              ? part
              : part.steps().getFirst() == step ? new Part(part.steps().drop(1)) : null;
    }

    default Route then(Route next) {
      return part -> {
        Part between = follow(part);
        return between == null ? null : next.follow(between);
      };
    }
  }

  Part under(int step) {
    return new Part(Lists.immutable.of(step).newWithAll(steps));
  }

  /** The names of the fields on the way, in a value of the type. */
  ImmutableList<String> fieldsIn(DataType whole) {
    MutableList<String> names = Lists.mutable.empty();
    DataType type = whole;
    for (int step : steps) {
      if (step >= 0 && type instanceof StructType struct) {
        names.add(struct.fields().get(step).name());
        type = struct.fields().get(step).type();
      } else if (step == ELEMENT && type instanceof ArrayType array) {
        type = array.element();
      } else if (step == ELEMENT && type instanceof MapType map) {
        type = map.value();
      } else {
        break;
      }
    }
    return names.toImmutable();
  }
}
