package dev.touchstone.project.source;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.FaultException;
import dev.touchstone.parse.Parser;
import dev.touchstone.script.Source;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.script.UnreadableInputException;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.CharType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/**
 * Turns what Spark's {@code schema.json()} writes into CREATE TABLE statements. A file holds one
 * schema and is named after its table, or holds an object with a schema under each table's name.
 */
final class JsonSchemas {
  private static final JsonFactory JSON = new JsonFactory();
  private static final String DECLARED_TYPE = "__CHAR_VARCHAR_TYPE_STRING";
  private static final String COLLATIONS = "__COLLATIONS";
  private static final int TELLING_BYTES = 1 << 13;

  private final String source;

  private JsonSchemas(String source) {
    this.source = source;
  }

  /** In a folder, JSON that is no schema is passed over. */
  static List<SourceStatement> read(ProjectFiles.Found file, Charset encoding) throws IOException {
    Source source = Source.ofFile(file.path(), encoding);
    if (!file.isNamed() && !beginsLikeSchema(file.path())) {
      return List.of();
    }
    String text = source.text();
    if (!file.isNamed() && !text.contains("\"struct\"")) {
      return List.of();
    }
    String table =
        file.path().getFileName().toString().replaceFirst("(?i)(\\.schema)?\\.json$", "");
    try (JsonParser json = JSON.createParser(text)) {
      json.nextToken();
      return new JsonSchemas(source.name()).tables(JsonTrees.read(json), table, file.isNamed());
    } catch (JsonProcessingException e) {
      throw JsonTrees.invalid(source.name(), e);
    }
  }

  /** Other JSON may be large or no text at all, so only its start is read, and leniently. */
  private static boolean beginsLikeSchema(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      // Without its zero bytes, ASCII in UTF-16 or UTF-32 reads as itself.
      return new String(in.readNBytes(TELLING_BYTES), StandardCharsets.ISO_8859_1)
          .replace("\0", "")
          .contains("\"fields\"");
    }
  }

  private List<SourceStatement> tables(Object root, String fileName, boolean isNamed)
      throws IOException {
    Map<?, ?> schemas =
        isStruct(root) || !(root instanceof Map<?, ?> byName) ? Map.of(fileName, root) : byName;
    if (!schemas.values().stream().allMatch(JsonSchemas::isStruct)) {
      if (isNamed) {
        throw invalid("a schema with \"type\": \"struct\"");
      }
      return List.of();
    }
    List<SourceStatement> statements = new ArrayList<>();
    for (Map.Entry<?, ?> schema : schemas.entrySet()) {
      String name =
          Identifiers.quoted(Lists.immutable.of(schema.getKey().toString().split("\\.", -1)));
      statements.add(
          new SourceStatement(
              source, "CREATE TABLE " + name + " (" + fields(schema.getValue(), null) + ")", 1, 1));
    }
    return statements;
  }

  /**
   * Spark writes a string for every CHAR, VARCHAR and collated string, and keeps the rest in the
   * metadata of a field.
   *
   * @param declared the type that an enclosing field's metadata gives this struct
   */
  private String fields(Object struct, @Nullable DataType declared) throws IOException {
    if (!(member(struct, "fields") instanceof List<?> fields)) {
      throw invalid("a list under \"fields\"");
    }
    List<String> columns = new ArrayList<>();
    for (Object field : fields) {
      String name = text(field, "name");
      Map<?, ?> metadata =
          ((Map<?, ?>) field).get("metadata") instanceof Map<?, ?> map ? map : Map.of();
      DataType ofField =
          declared instanceof StructType outer && outer.fields().size() == fields.size()
              ? outer.fields().get(columns.size()).type()
              : declaredType(metadata);
      Map<?, ?> collations =
          new LinkedHashMap<>(metadata.get(COLLATIONS) instanceof Map<?, ?> map ? map : Map.of());
      columns.add(
          Identifiers.quote(name) + " " + type(member(field, "type"), ofField, name, collations));
      if (!collations.isEmpty()) {
        throw invalid("a string at " + collations.keySet() + ", which has a collation");
      }
    }
    return String.join(", ", columns);
  }

  private @Nullable DataType declaredType(Map<?, ?> metadata) throws IOException {
    if (!(metadata.get(DECLARED_TYPE) instanceof String text)) {
      return null;
    }
    try {
      // The collations stand under their own key too.
      return Parser.dataType(text.replaceAll("(?i) collate \\w+", ""), Settings.of(Dialect.LATEST));
    } catch (FaultException e) {
      throw invalid("a type under \"" + DECLARED_TYPE + "\", not \"" + text + "\"");
    }
  }

  /** Takes the collations that it finds a place for out of the map, whose keys are paths. */
  private String type(Object type, @Nullable DataType declared, String path, Map<?, ?> collations)
      throws IOException {
    if (type instanceof String name) {
      String written =
          name.equals("string") && declared instanceof CharType ? declared.catalogString() : name;
      boolean isText = written.matches("string|(var)?char\\(\\d+\\)");
      return name.equals("null")
          ? "void"
          : typeName(written) + (isText ? collation(collations.remove(path)) : "");
    }
    return switch (text(type, "type")) {
      case "struct" -> "STRUCT<" + fields(type, declared) + " >";
      case "array" -> {
        DataType element = declared instanceof ArrayType array ? array.element() : null;
        yield "ARRAY<"
            + type(member(type, "elementType"), element, path + ".element", collations)
            + " >";
      }
      case "map" -> {
        MapType map = declared instanceof MapType same ? same : null;
        String key =
            type(
                member(type, "keyType"), map == null ? null : map.key(), path + ".key", collations);
        String value =
            type(
                member(type, "valueType"),
                map == null ? null : map.value(),
                path + ".value",
                collations);
        yield "MAP<" + key + ", " + value + " >";
      }
      case "udt" -> type(member(type, "sqlType"), null, path, collations);
      default -> throw invalid("struct, array or map as the \"type\" of an object");
    };
  }

  /** The clause for a name such as {@code icu.UNICODE_CI}. */
  private String collation(@Nullable Object qualified) throws IOException {
    if (qualified == null) {
      return "";
    }
    if (!(qualified instanceof String text && text.matches("\\w+\\.\\w+"))) {
      throw invalid("a provider and a collation, such as icu.UNICODE, not \"" + qualified + "\"");
    }
    String name = text.substring(text.indexOf('.') + 1);
    return name.equalsIgnoreCase("UTF8_BINARY") ? "" : " COLLATE " + name;
  }

  /** The name goes into a statement, so it must be one type and hold no comment. */
  private String typeName(String name) throws IOException {
    if (!name.matches("[\\w ]+(\\(\\d+(, ?-?\\d+)?\\))?") || isMistake(name)) {
      throw invalid("the name of a type, not \"" + name + "\"");
    }
    return name;
  }

  private static boolean isMistake(String type) {
    try {
      Parser.dataType(type, Settings.of(Dialect.LATEST));
      return false;
    } catch (FaultException e) {
      return !e.fault().isUnsupported();
    }
  }

  private String text(Object object, String key) throws IOException {
    if (member(object, key) instanceof String text) {
      return text;
    }
    throw invalid("a string under \"" + key + "\"");
  }

  private Object member(Object object, String key) throws IOException {
    Object value = object instanceof Map<?, ?> members ? members.get(key) : null;
    if (value == null) {
      throw invalid("an object with \"" + key + "\"");
    }
    return value;
  }

  private UnreadableInputException invalid(String expected) {
    return new UnreadableInputException(
        source, "this is not a schema as Spark writes them: expected " + expected);
  }

  private static boolean isStruct(Object value) {
    return value instanceof Map<?, ?> members && "struct".equals(members.get("type"));
  }
}
