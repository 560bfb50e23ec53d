package dev.touchstone.function.collection;

import static dev.touchstone.error.Condition.COLLECTION_SIZE_LIMIT_EXCEEDED__FUNCTION;
import static dev.touchstone.error.Condition.INVALID_INDEX_OF_ZERO;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Sequences;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.Shapes;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The functions that add elements to an array or take them out, and those that treat it as a set.
 */
final class ArrayEdits extends Family {
  /** Whether position -1 stands before the last element, not after it. */
  @Override
  protected void declare() {
    addition("array_append")
        .collates(Collating.ONE)
        .evaluatesNulls(v -> v.isNull(0) ? null : inserted(v, v.list(0).size(), 1));
    addition("array_prepend").evaluatesNulls(v -> v.isNull(0) ? null : inserted(v, 0, 1));
    scalar("array_insert")
        .takes(ARRAY, INT, ANY)
        .prepares(ArrayEdits::coerceInsertion)
        .returns(call -> call.type(0).asNullable())
        .nullableWith(0, 1)
        .prints("{name}({*}, {" + SqlConf.NEGATIVE_INDEX_IN_ARRAY_INSERT.key() + "})")
        .evaluatesNulls(ArrayEdits::insert);
    scalar("array_remove")
        .collates(Collating.ONE)
        .takes(ARRAY, ANY)
        .prepares(call -> Elements.unifyElement(call, 1, false))
        .checks(call -> call.requireOrderable(call.type(1)))
        .evaluates(
            v -> without(v.list(0), element -> Values.compare(element, v.get(1), v.type(1)) == 0));
    scalar("array_compact")
        .notFoldable()
        .takes(ARRAY)
        .returns(call -> new ArrayType(Elements.type(call.type(0)), false))
        .evaluates(v -> without(v.list(0), Objects::isNull));
    scalar("array_distinct")
        .takes(ARRAY.uncast())
        .checks(call -> call.requireOrderable(call.type(0)))
        .evaluates(v -> distinct(v, v.list(0)));
    setOperation("array_union")
        .returns(call -> Shapes.merge(call.types()))
        .evaluates(v -> distinct(v, Values.elements(Sequences.concat(v.all(), v.type(0)))));
    setOperation("array_except").evaluates(v -> distinct(v, without(v.list(0), inSecond(v))));
    setOperation("array_intersect")
        .returns(
            call ->
                new ArrayType(
                    Elements.type(call.type(0)), call.types().allSatisfy(Elements::containsNull)))
        .evaluates(v -> distinct(v, without(v.list(0), inSecond(v).negate())));
    setOperation("arrays_overlap")
        .returns(BOOLEAN)
        .nullableIf(Elements::anyNull)
        .evaluates(ArrayEdits::overlap);
  }

  private Declaration addition(String name) {
    return scalar(name)
        .replaceable()
        .takes(ARRAY, ANY)
        .prepares(call -> Elements.unifyElement(call.requireType(0, TypeFamily.ARRAY), 1, false))
        .returns(call -> call.type(0).asNullable())
        .nullableWith(0);
  }

  private Declaration setOperation(String name) {
    return scalar(name).takes(ARRAY, ARRAY).collates(Collating.ONE).prepares(Elements::unifyArrays);
  }

  private static Invocation coerceInsertion(Invocation call) {
    if (!call.type(1).isIntegral() || call.type(1) == AtomicType.LONG) {
      throw call.unexpectedType(1, AtomicType.INT);
    }
    return Elements.unifyElement(call, 2, false);
  }

  private static @Nullable Object insert(Arguments arguments) {
    if (arguments.isNull(0) || arguments.isNull(1)) {
      return null;
    }
    int position = arguments.integer(1);
    if (position == 0) {
      throw arguments.error(INVALID_INDEX_OF_ZERO);
    }
    int places =
        arguments.list(0).size()
            + (arguments.settings().get(SqlConf.NEGATIVE_INDEX_IN_ARRAY_INSERT) ? 0 : 1);
    Elements.checkSize(
        arguments, COLLECTION_SIZE_LIMIT_EXCEEDED__FUNCTION, Math.abs((long) position));
    return inserted(arguments, CollectionFunctions.offset(position, places), 2);
  }

  /** The array with one more value. NULL fills the gap to an offset that lies outside it. */
  private static Object inserted(Arguments arguments, long offset, int valuePosition) {
    List<@Nullable Object> elements = new ArrayList<>(arguments.list(0));
    elements.addAll(Collections.nCopies(Budget.cells(offset - elements.size()), null));
    elements.addAll(0, Collections.nCopies(Budget.cells(-offset), null));
    elements.add((int) Math.max(offset, 0), arguments.get(valuePosition));
    return elements;
  }

  private static List<@Nullable Object> without(
      List<@Nullable Object> elements, Predicate<@Nullable Object> unwanted) {
    List<@Nullable Object> kept = new ArrayList<>(elements);
    kept.removeIf(unwanted);
    return kept;
  }

  private static Object distinct(Arguments arguments, List<@Nullable Object> elements) {
    return tellsZerosApart(arguments)
        ? new ArrayList<>(new LinkedHashSet<>(elements))
        : Sequences.distinct(elements, Elements.type(arguments.type(0)));
  }

  private static Predicate<@Nullable Object> inSecond(Arguments arguments) {
    if (tellsZerosApart(arguments)) {
      return new HashSet<>(arguments.list(1))::contains;
    }
    DataType type = Elements.type(arguments.type(0));
    Set<@Nullable Object> keys = new HashSet<>();
    arguments.list(1).forEach(element -> keys.add(Values.key(element, type)));
    return element -> keys.contains(Values.key(element, type));
  }

  private static boolean tellsZerosApart(Arguments arguments) {
    return Elements.type(arguments.type(0)).isFloatingPoint()
        && !arguments.settings().has(Capability.ONE_ZERO_IN_SETS);
  }

  private static @Nullable Object overlap(Arguments arguments) {
    if (arguments.list(0).stream().filter(Objects::nonNull).anyMatch(inSecond(arguments))) {
      return true;
    }
    boolean unknown =
        !arguments.list(0).isEmpty()
            && !arguments.list(1).isEmpty()
            && Stream.concat(arguments.list(0).stream(), arguments.list(1).stream())
                .anyMatch(Objects::isNull);
    return unknown ? null : false;
  }
}
