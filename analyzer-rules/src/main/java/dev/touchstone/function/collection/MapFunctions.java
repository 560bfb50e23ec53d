package dev.touchstone.function.collection;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__CREATE_MAP_KEY_DIFF_TYPES;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__CREATE_MAP_VALUE_DIFF_TYPES;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__DATA_DIFF_TYPES;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__MAP_CONCAT_DIFF_TYPES;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__NULL_TYPE;
import static dev.touchstone.error.Condition.WRONG_NUM_ARGS__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_2128;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Property;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.function.collation.Matches;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.Values;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** The functions that make maps and take them apart. */
public final class MapFunctions extends Family {
  @Override
  protected void declare() {
    scalar("map")
        .collates(Collating.PAIRS)
        .is(Property.MAP_CONSTRUCTOR)
        .takes(ANY.optional().repeated())
        .binds(MapFunctions::bindMap)
        .neverNull()
        .evaluatesNulls(v -> build(v, MapFunctions::putPairs));
    building("map_from_arrays", MapFunctions::putArrays)
        .takes(ARRAY.uncast(), ARRAY.uncast())
        .checks(call -> Elements.requireKeyType(call, call.type(0)))
        .returns(
            call ->
                new MapType(
                    Elements.type(call.type(0)),
                    Elements.type(call.type(1)),
                    Elements.containsNull(call.type(1))));
    scalar("map_from_entries")
        .takes(ANY)
        .returns(MapFunctions::typeFromEntries)
        .nullableIf(Elements::anyNull)
        .evaluates(
            v ->
                v.list(0).stream().anyMatch(Objects::isNull)
                    ? null
                    : build(v, MapFunctions::putEntries));
    building("map_concat", MapFunctions::putMaps)
        .is(Property.LISTS_TYPES_WITH_OR)
        .notFoldable()
        .takes(MAP.optional().repeated())
        .binds(MapFunctions::bindConcat);
    building("str_to_map", MapFunctions::putText)
        .collates(Collating.EXACT_SPLIT)
        .takes(STRING.uncast(), STRING.uncast().orElse(","), STRING.uncast().orElse(":"))
        .returns(call -> new MapType(call.type(0), call.type(0), true));
    reading("map_keys", map -> new ArrayType(map.key(), true)).evaluates(v -> v.map(0).keys());
    reading("map_values", map -> new ArrayType(map.value(), true))
        .evaluates(v -> v.map(0).values());
    reading("map_entries", MapFunctions::entriesType).evaluates(v -> entries(v.map(0)));
    scalar("map_contains_key")
        .replaceable()
        .takes(MAP, ANY)
        .prepares(MapFunctions::coerceSearch)
        .returns(BOOLEAN)
        .nullable()
        .evaluates(v -> v.map(0).indexOf(v.value(1), v.type(1)) >= 0);
  }

  private Declaration building(String name, BiConsumer<Arguments, MapBuilder> filler) {
    return scalar(name).evaluates(v -> build(v, filler));
  }

  private Declaration reading(String name, Function<MapType, DataType> type) {
    return scalar(name).takes(MAP.uncast()).returns(call -> type.apply((MapType) call.type(0)));
  }

  private static MapValue build(Arguments arguments, BiConsumer<Arguments, MapBuilder> filler) {
    MapBuilder map = new MapBuilder(arguments);
    filler.accept(arguments, map);
    return map.build();
  }

  private static Expression bindMap(Invocation call) {
    if (call.count() % 2 != 0) {
      throw call.mismatch(
          WRONG_NUM_ARGS__WITHOUT_SUGGESTION,
          "2n (n > 0)",
          call.count(),
          "needs keys and values in pairs");
    }
    Invocation keys = everyOther(call, 0, DATATYPE_MISMATCH__CREATE_MAP_KEY_DIFF_TYPES);
    Invocation values = everyOther(call, 1, DATATYPE_MISMATCH__CREATE_MAP_VALUE_DIFF_TYPES);
    DataType key = Elements.typeOf(keys);
    Elements.requireKeyType(call, key);
    ImmutableList<Expression> arguments =
        call.arguments()
            .collectWithIndex((unused, i) -> (i % 2 == 0 ? keys : values).argument(i / 2));
    boolean nullable = values.arguments().anySatisfy(Expression::nullable);
    return call.with(arguments).call(new MapType(key, Elements.typeOf(values), nullable));
  }

  /** The keys alone, or the values alone, cast to one type. */
  private static Invocation everyOther(Invocation call, int first, Condition mismatch) {
    Invocation part = call.with(call.arguments().selectWithIndex((unused, i) -> i % 2 == first));
    return part.count() == 0 ? part : part.castAll(part.widerType(part.types(), mismatch));
  }

  private static Expression bindConcat(Invocation call) {
    if (call.count() == 0) {
      return call.call(new MapType(AtomicType.STRING, AtomicType.STRING, true));
    }
    if (!call.types().allSatisfy(MapType.class::isInstance)) {
      throw call.mismatch(DATATYPE_MISMATCH__MAP_CONCAT_DIFF_TYPES, Quote.bracketed(call.types()));
    }
    return call.castAll(call.widerType(call.types(), DATATYPE_MISMATCH__DATA_DIFF_TYPES))
        .callOfMergedType();
  }

  private static Invocation coerceSearch(Invocation call) {
    if (call.type(1).isVoid()) {
      throw call.mismatch(DATATYPE_MISMATCH__NULL_TYPE);
    }
    return Elements.unifyKey(call, true);
  }

  private static DataType typeFromEntries(Invocation call) {
    if (!(call.type(0) instanceof ArrayType array
        && array.element() instanceof StructType entry
        && entry.fields().size() == 2)) {
      throw call.unexpectedType(
          0, new Quote("\"ARRAY\" of pair \"STRUCT\"", "an array of structs with two fields"));
    }
    Elements.requireKeyType(call, entry.fields().get(0).type());
    StructField value = entry.fields().get(1);
    return new MapType(entry.fields().get(0).type(), value.type(), value.nullable());
  }

  private static DataType entriesType(MapType map) {
    StructField key = new StructField("key", map.key(), false);
    StructField value = new StructField("value", map.value(), map.valueContainsNull());
    return new ArrayType(new StructType(Lists.immutable.of(key, value)), false);
  }

  private static Object entries(MapValue map) {
    return IntStream.range(0, map.size())
        .mapToObj(i -> Arrays.asList(map.keys().get(i), map.values().get(i)))
        .toList();
  }

  private static void putPairs(Arguments arguments, MapBuilder map) {
    for (int i = 0; i < arguments.count(); i += 2) {
      // Spark drops the sign of a zero key when it folds a map, and not in generated code.
      Object key = arguments.get(i);
      map.put(arguments.call().isFoldable() ? unsigned(key, arguments) : key, arguments.get(i + 1));
    }
  }

  private static @Nullable Object unsigned(@Nullable Object key, Arguments arguments) {
    return key instanceof Number && arguments.settings().has(Capability.ONE_ZERO_IN_SETS)
        ? Values.normalized(key)
        : key;
  }

  private static void putArrays(Arguments arguments, MapBuilder map) {
    if (arguments.list(0).size() != arguments.list(1).size()) {
      throw arguments.error(_LEGACY_ERROR_TEMP_2128);
    }
    for (int i = 0; i < arguments.list(0).size(); i++) {
      map.put(arguments.list(0).get(i), arguments.list(1).get(i));
    }
  }

  private static void putEntries(Arguments arguments, MapBuilder map) {
    for (Object entry : arguments.list(0)) {
      List<@Nullable Object> pair = Values.elements(Objects.requireNonNull(entry));
      map.put(unsigned(pair.get(0), arguments), pair.get(1));
    }
  }

  private static void putMaps(Arguments arguments, MapBuilder map) {
    for (int position = 0; position < arguments.count(); position++) {
      MapValue part = arguments.map(position);
      for (int i = 0; i < part.size(); i++) {
        map.put(unsigned(part.keys().get(i), arguments), part.values().get(i));
      }
    }
  }

  private static void putText(Arguments arguments, MapBuilder map) {
    for (String entry : split(arguments, arguments.raw(0), 1, Integer.MAX_VALUE)) {
      List<String> pair = split(arguments, entry, 2, 2);
      map.put(pair.get(0), pair.size() > 1 ? pair.get(1) : null);
    }
  }

  /** Under a collation, a delimiter is no pattern. */
  private static List<String> split(
      Arguments arguments, String text, int delimiter, int mostParts) {
    return arguments.type(0).isCollated()
        ? Matches.split(text, arguments.string(delimiter), arguments.type(0).collation(), mostParts)
        : arguments.split(text, delimiter, mostParts);
  }
}
