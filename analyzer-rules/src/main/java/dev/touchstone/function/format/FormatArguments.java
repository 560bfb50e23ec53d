package dev.touchstone.function.format;

import static dev.touchstone.error.Condition.INVALID_OPTIONS__NON_MAP_FUNCTION;
import static dev.touchstone.error.Condition.INVALID_OPTIONS__NON_STRING_TYPE;
import static dev.touchstone.error.Condition.INVALID_SCHEMA__NON_STRING_LITERAL;
import static dev.touchstone.error.Condition.PARSE_EMPTY_STATEMENT;
import static dev.touchstone.error.Condition.UNSUPPORTED_CHAR_OR_VARCHAR_AS_STRING;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Property;
import dev.touchstone.parse.Parser;
import dev.touchstone.tree.Text;
import dev.touchstone.type.CharType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.MapValue;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Reads and checks the schema and the options that a call gives as constants. */
public final class FormatArguments {
  /** Spark prints more options than this in the order of their hashes. */
  private static final int MOST_OPTIONS = 4;

  private FormatArguments() {}

  public static ImmutableList<String> options(Call call, int position) {
    MutableList<String> options = Lists.mutable.empty();
    if (position < call.arguments().size()
        && Interpreter.fold(call.arguments().get(position)) instanceof MapValue map) {
      List<Integer> positions = IntStream.range(0, map.size()).boxed().toList();
      for (int i : map.size() > MOST_OPTIONS ? inTrieOrder(positions, map.keys(), 0) : positions) {
        options.add("(" + map.keys().get(i) + "," + map.values().get(i) + ")");
      }
    }
    return options.toImmutable();
  }

  public static Invocation checkOptions(Invocation call, int position) {
    if (position >= call.count()) {
      return call;
    }
    if (!(call.argument(position) instanceof Call options
        && Property.MAP_CONSTRUCTOR.holdsFor(options))) {
      throw call.rejected(INVALID_OPTIONS__NON_MAP_FUNCTION);
    }
    MapType type = (MapType) options.dataType();
    if (!type.key().isString() || !type.value().isString()) {
      throw call.rejected(INVALID_OPTIONS__NON_STRING_TYPE, type);
    }
    if (!options.isFoldable()) {
      throw call.unsupported(Feature.FORMAT_OPTIONS);
    }
    call.constant(position);
    return call;
  }

  /** The type that a constant at the position spells, which holds no CHAR or VARCHAR. */
  public static DataType declaredType(Invocation call, int position) {
    DataType type = schema(call, position);
    if (type.contains(CharType.class::isInstance)) {
      throw call.rejected(UNSUPPORTED_CHAR_OR_VARCHAR_AS_STRING);
    }
    return type;
  }

  /** Writes a type among a call's arguments in a plan, with a comma after each of its parts. */
  public static void printType(DataType type, Text text) {
    if (type instanceof StructType struct) {
      struct.fields().forEach(field -> text.add(field.className()).add(", "));
    } else {
      text.add(type.className()).add(", ");
    }
  }

  static DataType schema(Invocation call, int position) {
    Expression schema = call.argument(position);
    if (!schema.isFoldable() || !schema.dataType().isString() || call.constant(position) == null) {
      throw call.rejected(INVALID_SCHEMA__NON_STRING_LITERAL, schema);
    }
    try {
      return schema(schema, call.settings());
    } catch (FaultException e) {
      throw e.fault().isUnsupported()
          ? e.fault().within(call.signature().name()).at(call.origin()).raise()
          : e.fault()
              .in(Fault.Stage.RESOLUTION)
              .within(call.signature().name())
              .at(call.origin())
              .raise();
    }
  }

  /** Reads a list of columns, or else a type. */
  public static DataType schema(Expression schema, Settings settings) {
    String text = String.valueOf(Interpreter.fold(schema));
    if (text.isBlank()) {
      throw Fault.parse(PARSE_EMPTY_STATEMENT, schema.origin()).raise();
    }
    boolean mayBeJson = text.stripLeading().startsWith("{") || text.stripLeading().startsWith("\"");
    Optional<DataType> inJson = mayBeJson ? JsonTypes.read(text, settings) : Optional.empty();
    if (inJson.isPresent()) {
      return inJson.get();
    }
    try {
      return Parser.schema(text, settings);
    } catch (FaultException asColumns) {
      try {
        return Parser.dataType(text, settings);
      } catch (FaultException asType) {
        throw asColumns.fault().isUnsupported() ? asColumns : asType;
      }
    }
  }

  /**
   * The order of Scala's maps: by five bits of the hash at a time, and first the keys that these
   * set apart.
   */
  private static List<Integer> inTrieOrder(List<Integer> positions, List<Object> keys, int shift) {
    if (positions.size() == 1 || shift >= Integer.SIZE) {
      return positions;
    }
    Map<Integer, List<Integer>> slots =
        positions.stream()
            .collect(
                Collectors.groupingBy(
                    i -> (spread(keys.get(i).hashCode()) >>> shift) & 31,
                    TreeMap::new,
                    Collectors.toList()));
    return slots.values().stream()
        .sorted(Comparator.comparing(slot -> slot.size() > 1))
        .flatMap(slot -> inTrieOrder(slot, keys, shift + 5).stream())
        .toList();
  }

  private static int spread(int hashCode) {
    int hash = hashCode + ~(hashCode << 9);
    hash ^= hash >>> 14;
    hash += hash << 4;
    return hash ^ (hash >>> 10);
  }
}
