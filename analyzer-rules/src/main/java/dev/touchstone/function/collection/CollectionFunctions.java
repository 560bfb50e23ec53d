package dev.touchstone.function.collection;

import static dev.touchstone.error.Condition.INVALID_ARRAY_INDEX;
import static dev.touchstone.error.Condition.INVALID_ARRAY_INDEX_IN_ELEMENT_AT;
import static dev.touchstone.error.Condition.INVALID_INDEX_OF_ZERO;
import static dev.touchstone.version.SparkVersion.V4_1;
import static dev.touchstone.version.SparkVersion.V4_2;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Property;
import dev.touchstone.function.Sequences;
import dev.touchstone.function.Signature;
import dev.touchstone.function.Template;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.Shapes;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.Utf8;
import dev.touchstone.type.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.primitive.ByteLists;
import org.jspecify.annotations.Nullable;

/** The functions that take one element out of an array or a map, or measure one. */
public final class CollectionFunctions extends Family {
  private static final Parameter COLLECTION = oneOf(TypeFamily.ARRAY, TypeFamily.MAP).uncast();

  @Override
  protected void declare() {
    subscript()
        .takes(ARRAY, INTEGRAL.uncast())
        .when(call -> call.type(0) instanceof ArrayType)
        .returns(call -> Elements.type(call.type(0)))
        .nullableIf(call -> mayMiss(call, false, call.settings().ansi()))
        .evaluates(v -> element(v, v.integer(1), v.settings().ansi(), INVALID_ARRAY_INDEX));
    subscript()
        .takes(MAP, ANY)
        .prepares(CollectionFunctions::castKey)
        .returns(CollectionFunctions::partType)
        .nullable()
        .evaluates(CollectionFunctions::valueAtKey);
    scalar("get")
        .is(Property.LOOKS_UP)
        .takes(ARRAY.typed(), INT)
        .prepares(
            call ->
                call.settings().has(Capability.CAST_INDEX_OF_GET)
                    ? call
                    : call.requireTypeOrNull(1, TypeFamily.INTEGRAL))
        .returns(CollectionFunctions::partType)
        .nullableIf(call -> mayMiss(call, false, false))
        .evaluates(v -> element(v, v.bigint(1), false, INVALID_ARRAY_INDEX));
    lookup("element_at", Settings::ansi).prints("{name}({*}, None, {ansi})");
    lookup("try_element_at", settings -> false)
        .reportedAs("element_at")
        .replaceable()
        .printsAsWritten();
    scalar("size", "cardinality")
        .takes(COLLECTION)
        .returns(INT)
        .nullableIf(call -> !countsNull(call.settings()) && Signature.anyNullable(call))
        .prints(
            (call, text) ->
                new Template("{name}({0}, " + countsNull(call.settings()) + ")").accept(call, text))
        .evaluatesNulls(CollectionFunctions::size);
    scalar("reverse")
        .until(V4_1)
        .takes(oneOf(AtomicType.STRING, TypeFamily.ARRAY))
        .evaluates(v -> reverse(v.value(0)));
    scalar("reverse")
        .since(V4_2)
        .takes(oneOf(AtomicType.STRING, AtomicType.BINARY, TypeFamily.ARRAY))
        .evaluates(v -> reverse(v.value(0)));
  }

  private Declaration subscript() {
    return operator(Operator.SUBSCRIPT).is(Property.LOOKS_UP).internal().shows("{0}[{1}]");
  }

  private Declaration lookup(String name, Predicate<Settings> failsOnMiss) {
    return scalar(name)
        .is(Property.LOOKS_UP)
        .takes(COLLECTION, ANY)
        .prepares(CollectionFunctions::coerceLookup)
        .returns(CollectionFunctions::partType)
        .nullableIf(
            call ->
                call.arguments().get(0).dataType() instanceof MapType
                    || mayMiss(call, true, failsOnMiss.test(call.settings())))
        .evaluates(v -> elementAt(v, failsOnMiss.test(v.settings())));
  }

  private static DataType partType(Invocation call) {
    return call.type(0) instanceof MapType map ? map.value() : Elements.type(call.type(0));
  }

  private static Invocation castKey(Invocation call) {
    call.requireType(0, TypeFamily.MAP);
    DataType key = ((MapType) call.type(0)).key();
    Invocation cast =
        key.isString() && call.argument(1) instanceof Literal
            ? call.cast(1, key)
            : call.castImplicitly(1, key);
    if (!Shapes.same(key, cast.type(1))) {
      throw cast.unexpectedType(1, key);
    }
    return cast.requireType(1, key).requireOrderable(key);
  }

  private static Invocation coerceLookup(Invocation call) {
    call.requireType(0, COLLECTION.type());
    if (call.type(0) instanceof MapType) {
      return Elements.unifyKey(call, false);
    }
    boolean narrow = call.type(1).isIntegral() && call.type(1) != AtomicType.LONG;
    return (narrow ? call.cast(1, AtomicType.INT) : call).requireType(1, AtomicType.INT);
  }

  /** Whether an array's element may be NULL. Spark looks into an array that is written in place. */
  private static boolean mayMiss(Call call, boolean fromOne, boolean failsOnMiss) {
    Expression array = call.arguments().get(0);
    Expression index = call.arguments().get(1);
    if (!index.isFoldable() || index.nullable()) {
      boolean mindsArray = fromOne || call.settings().has(Capability.NULLABLE_ARRAY_SUBSCRIPTS);
      return !failsOnMiss
          || (mindsArray && array.nullable())
          || Elements.containsNull(array.dataType());
    }
    if (!(array instanceof Call written && Property.ARRAY_CONSTRUCTOR.holdsFor(written))) {
      return true;
    }
    int size = written.arguments().size();
    int position = ((Number) Objects.requireNonNull(Interpreter.fold(index))).intValue();
    if (fromOne && position == 0) {
      return false;
    }
    long offset = fromOne ? offset(position, size) : position;
    return (offset >= 0 && offset < size)
        ? written.arguments().get((int) offset).nullable()
        : !failsOnMiss;
  }

  /** The offset from 0 of a position that counts from 1, or back from the end. */
  static long offset(int position, int size) {
    return position < 0 ? (long) size + position : position - 1L;
  }

  private static @Nullable Object elementAt(Arguments arguments, boolean failsOnMiss) {
    if (arguments.type(0) instanceof MapType) {
      return valueAtKey(arguments);
    }
    if (arguments.integer(1) == 0) {
      throw arguments.error(INVALID_INDEX_OF_ZERO);
    }
    long offset = offset(arguments.integer(1), arguments.list(0).size());
    return element(arguments, offset, failsOnMiss, INVALID_ARRAY_INDEX_IN_ELEMENT_AT);
  }

  private static @Nullable Object element(
      Arguments arguments, long offset, boolean failsOnMiss, Condition condition) {
    List<@Nullable Object> elements = arguments.list(0);
    if (offset >= 0 && offset < elements.size()) {
      return elements.get((int) offset);
    }
    if (failsOnMiss) {
      throw arguments.error(condition, arguments.value(1), elements.size());
    }
    return null;
  }

  private static @Nullable Object valueAtKey(Arguments arguments) {
    int index = arguments.map(0).indexOf(arguments.value(1), arguments.type(1));
    return index < 0 ? null : arguments.map(0).values().get(index);
  }

  /** Whether the size of NULL is -1. */
  private static boolean countsNull(Settings settings) {
    return !settings.ansi() && settings.get(SqlConf.LEGACY_SIZE_OF_NULL);
  }

  private static @Nullable Object size(Arguments arguments) {
    if (arguments.isNull(0)) {
      return countsNull(arguments.settings()) ? -1 : null;
    }
    return arguments.value(0) instanceof MapValue map ? map.size() : arguments.list(0).size();
  }

  private static Object reverse(Object value) {
    if (value instanceof String text) {
      return Sequences.join(Lists.mutable.ofAll(Utf8.characters(text)).reverseThis(), "");
    }
    if (value instanceof Bytes bytes) {
      return Bytes.of(ByteLists.immutable.of(bytes.array()).toReversed().toArray());
    }
    List<@Nullable Object> elements = new ArrayList<>(Values.elements(value));
    Collections.reverse(elements);
    return elements;
  }
}
