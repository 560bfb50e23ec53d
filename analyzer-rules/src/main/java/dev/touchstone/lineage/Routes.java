package dev.touchstone.lineage;

import static dev.touchstone.lineage.Part.ELEMENT;
import static dev.touchstone.lineage.Part.KEY;
import static dev.touchstone.lineage.Part.SHAPE;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Routine;
import dev.touchstone.function.Property;
import dev.touchstone.lineage.Part.Route;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructType;

/**
 * Which part of an argument a part of a call's result comes from. A generator's result is an array
 * of structs, whose shape decides the rows.
 */
final class Routes {
  private static final Route NOTHING = part -> null;

  private Routes() {}

  static Route toArgument(Call call, int index) {
    if (call.routine().kind() == Routine.Kind.GENERATOR) {
      return ofGenerator(call, index);
    }
    if (Property.STRUCT_CONSTRUCTOR.holdsFor(call)) {
      return index % 2 == 0 ? NOTHING : Route.fills(index / 2);
    }
    if (Property.ARRAY_CONSTRUCTOR.holdsFor(call)) {
      return Route.fills(ELEMENT);
    }
    if (Property.MAP_CONSTRUCTOR.holdsFor(call)) {
      // Equal keys make one entry.
      return index % 2 == 1 ? Route.fills(ELEMENT) : orShape(Route.fills(KEY), Route.ALL);
    }
    if (Property.COLLECTS_VALUES.holdsFor(call)) {
      return orShape(Route.fills(ELEMENT), Route.ONLY_SHAPE);
    }
    if (Property.ZIPS.holdsFor(call)) {
      return inEachElement(Route.fills(index));
    }
    if (Property.LOOKS_UP.holdsFor(call)) {
      return index == 0 ? Route.takes(ELEMENT) : Route.ALL;
    }
    boolean passes =
        Property.PICKS_AN_ARGUMENT.holdsFor(call)
            || Property.ALTERNATES_CONDITIONS.holdsFor(call)
            || Property.FIRST_IS_CONDITION.holdsFor(call)
            || (index == 0 && Property.PICKS_FROM_A_ROW.holdsFor(call));
    return passes ? Route.SAME : Route.ALL;
  }

  /** From an array to another of the same length. */
  static Route inEachElement(Route route) {
    Route inside = Route.fills(ELEMENT).then(route).then(Route.takes(ELEMENT));
    return orShape(inside, Route.ONLY_SHAPE);
  }

  private static Route ofGenerator(Call call, int index) {
    int width = ((StructType) ((ArrayType) call.dataType()).element()).fields().size();
    if (Property.LISTS_FIELDS.holdsFor(call)) {
      return Route.SAME;
    }
    if (Property.STACKS.holdsFor(call)) {
      return index == 0 ? NOTHING : column((index - 1) % width);
    }
    if (Property.LISTS_KEYED_VALUES.holdsFor(call)) {
      return (index == 0 ? Route.fills(ELEMENT) : column(index - 1)).then(Route.ALL);
    }
    if (!Property.LISTS_ENTRIES.holdsFor(call)) {
      return Route.ALL;
    }
    Route values = column(width - 1).then(Route.takes(ELEMENT));
    Route keys =
        call.arguments().getFirst().dataType() instanceof MapType
            ? column(width - 2).then(Route.takes(KEY))
            : NOTHING;
    // What is left is the position, and the number of rows.
    return either(values, either(keys, Route.ONLY_SHAPE));
  }

  private static Route column(int ordinal) {
    return Route.fills(ELEMENT).then(Route.fills(ordinal));
  }

  private static Route either(Route first, Route otherwise) {
    return part -> {
      Part found = first.follow(part);
      return found != null ? found : otherwise.follow(part);
    };
  }

  private static Route orShape(Route route, Route forShape) {
    return either(
        route, part -> part.equals(Part.WHOLE.under(SHAPE)) ? forShape.follow(part) : null);
  }
}
