package dev.touchstone.platform.hive;

import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_3083;

import dev.touchstone.command.Refusals;
import dev.touchstone.config.Holes;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.function.format.Json;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Reads the columns of an Avro record as Hive does. */
final class AvroSchemas {
  /** The records, enums and fixed types so far, by their last name. */
  private final Map<String, DataType> named = new HashMap<>();

  private AvroSchemas() {}

  static ImmutableList<StructField> columns(String schema) {
    Optional<Object> document = Json.tree(schema);
    if (document.isEmpty() && Holes.occurIn(schema)) {
      throw unknown();
    }
    if (document.map(new AvroSchemas()::type).orElse(null) instanceof StructType record) {
      return record.fields();
    }
    throw Refusals.failure(_LEGACY_ERROR_TEMP_3083, "");
  }

  private DataType type(@Nullable Object schema) {
    if (schema instanceof List<?> union) {
      List<?> members = union.stream().filter(member -> !"null".equals(member)).toList();
      if (members.size() != 1) {
        throw unknown();
      }
      return type(members.get(0));
    }
    if (schema instanceof Map<?, ?> described) {
      DataType type = described(described);
      if (described.get("name") instanceof String name) {
        named.put(lastName(name), type);
      }
      return type;
    }
    return switch (String.valueOf(schema)) {
      case "boolean" -> AtomicType.BOOLEAN;
      case "int" -> AtomicType.INT;
      case "long" -> AtomicType.LONG;
      case "float" -> AtomicType.FLOAT;
      case "double" -> AtomicType.DOUBLE;
      case "string", "enum" -> AtomicType.STRING;
      case "bytes", "fixed" -> AtomicType.BINARY;
      default ->
          Optional.ofNullable(named.get(lastName(String.valueOf(schema))))
              .orElseThrow(AvroSchemas::unknown);
    };
  }

  private DataType described(Map<?, ?> schema) {
    Object logical = schema.get("logicalType");
    if ("decimal".equals(logical) && schema.get("precision") instanceof Number precision) {
      return new DecimalType(
          precision.intValue(), schema.get("scale") instanceof Number scale ? scale.intValue() : 0);
    }
    if ("date".equals(logical) || "timestamp-millis".equals(logical)) {
      return "date".equals(logical) ? AtomicType.DATE : AtomicType.TIMESTAMP;
    }
    return switch (String.valueOf(schema.get("type"))) {
      case "array" -> new ArrayType(type(schema.get("items")), true);
      case "map" -> new MapType(AtomicType.STRING, type(schema.get("values")), true);
      case "record" -> record(schema.get("fields"));
      default -> type(schema.get("type"));
    };
  }

  private StructType record(@Nullable Object fields) {
    MutableList<StructField> columns = Lists.mutable.empty();
    for (Object field : fields instanceof List<?> list ? list : List.of()) {
      if (field instanceof Map<?, ?> described) {
        columns.add(
            new StructField(
                String.valueOf(described.get("name")).toLowerCase(Locale.ROOT),
                type(described.get("type")),
                true));
      }
    }
    return new StructType(columns.toImmutable());
  }

  private static String lastName(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static FaultException unknown() {
    return Fault.unsupported(Feature.COLUMNS_FROM_SOURCE, Origin.NONE).raise();
  }
}
