package dev.touchstone.function.format;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.parse.Parser;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/**
 * Reads a type in the JSON that Spark writes for it. An object must have the very keys that Spark
 * gives it.
 */
final class JsonTypes {
  private static final Pattern NAME =
      Pattern.compile(
          "boolean|byte|short|integer|long|float|double|date|timestamp(_ntz|_ltz)?|binary|variant|void|string( collate \\w+)?"
              + "|decimal(\\(\\s*\\d+\\s*,\\s*\\d+\\s*\\))?|(char|varchar|time)\\(\\s*\\d+\\s*\\)|interval( [a-z]+( to [a-z]+)?)?");

  private static final Set<Set<String>> KEYS_OF_FIELDS =
      Set.of(
          Set.of("name", "type"),
          Set.of("name", "type", "nullable"),
          Set.of("name", "type", "nullable", "metadata"));

  private final Settings settings;

  private JsonTypes(Settings settings) {
    this.settings = settings;
  }

  /** Empty if the text is no such type. */
  static Optional<DataType> read(String text, Settings settings) {
    return Json.tree(text).flatMap(tree -> new JsonTypes(settings).type(tree, "", Map.of()));
  }

  /** The collations are those of the enclosing field, by the path to each of its strings. */
  private Optional<DataType> type(@Nullable Object json, String path, Map<?, ?> collations) {
    if (json instanceof String name) {
      return named(
          collations.get(path) instanceof String collation && name.equals("string")
              ? "string collate " + collation.substring(collation.indexOf('.') + 1)
              : name);
    }
    if (!(json instanceof Map<?, ?> object)) {
      return Optional.empty();
    }
    if (is(object, "array", 3) && object.get("containsNull") instanceof Boolean hasNulls) {
      return type(object.get("elementType"), path + ".element", collations)
          .map(element -> new ArrayType(element, hasNulls));
    }
    if (is(object, "map", 4) && object.get("valueContainsNull") instanceof Boolean hasNulls) {
      return type(object.get("keyType"), path + ".key", collations)
          .flatMap(
              key ->
                  type(object.get("valueType"), path + ".value", collations)
                      .map(value -> new MapType(key, value, hasNulls)));
    }
    if (is(object, "struct", 2) && object.get("fields") instanceof List<?> fields) {
      List<StructField> read = fields.stream().flatMap(field -> field(field).stream()).toList();
      return read.size() == fields.size()
          ? Optional.of(new StructType(Lists.immutable.ofAll(read)))
          : Optional.empty();
    }
    if ("udt".equals(object.get("type"))) {
      throw Fault.unsupported(Feature.USER_DEFINED_TYPE, Origin.NONE).raise();
    }
    return Optional.empty();
  }

  private static boolean is(Map<?, ?> object, String kind, int keys) {
    return kind.equals(object.get("type")) && object.size() == keys;
  }

  private Optional<StructField> field(@Nullable Object json) {
    if (!(json instanceof Map<?, ?> field
        && KEYS_OF_FIELDS.contains(field.keySet())
        && field.get("name") instanceof String name)) {
      return Optional.empty();
    }
    Map<?, ?> collations =
        field.get("metadata") instanceof Map<?, ?> metadata
                && metadata.get("__COLLATIONS") instanceof Map<?, ?> byPath
            ? byPath
            : Map.of();
    Object nullable = field.containsKey("nullable") ? field.get("nullable") : true;
    return nullable instanceof Boolean flag
        ? type(field.get("type"), name, collations).map(type -> new StructField(name, type, flag))
        : Optional.empty();
  }

  private Optional<DataType> named(String name) {
    if (name.equals("null") || name.equals("timestamp")) {
      // Here TIMESTAMP has a time zone under any setting.
      return Optional.of(name.equals("null") ? AtomicType.NULL : AtomicType.TIMESTAMP);
    }
    try {
      return NAME.matcher(name).matches()
          ? Optional.of(Parser.dataType(name, settings))
          : Optional.empty();
    } catch (FaultException e) {
      return Optional.empty();
    }
  }
}
