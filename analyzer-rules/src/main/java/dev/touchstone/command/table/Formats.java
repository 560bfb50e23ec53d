package dev.touchstone.command.table;

import static dev.touchstone.error.Condition.AVRO_DATA_SOURCE_NOT_ENABLED;
import static dev.touchstone.error.Condition.DATA_SOURCE_NOT_FOUND;
import static dev.touchstone.error.Condition.NOT_SUPPORTED_COMMAND_WITHOUT_HIVE_SUPPORT;
import static dev.touchstone.error.Condition.UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1290;

import dev.touchstone.catalog.Table;
import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Cast;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.CharType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.SpatialType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.TimeType;
import java.util.Locale;
import java.util.Set;

/** The formats that follow USING, and the types that each can store. */
public final class Formats {
  private static final Set<String> BUILT_IN =
      Set.of("parquet", "orc", "json", "csv", "text", "xml");

  /** Spark has these too, but their tables do not behave as plain ones. */
  private static final Set<String> DECLINED =
      Set.of(
          "jdbc",
          "binaryfile",
          "noop",
          "console",
          "rate",
          "rate-micro-batch",
          "socket",
          "memory",
          "kafka",
          "libsvm",
          "image",
          "statestore",
          "state-metadata");

  private Formats() {}

  /** What Spark makes a table without USING as. */
  public static String ofSpark(Settings settings) {
    return settings.get(SqlConf.CREATE_HIVE_TABLE_BY_DEFAULT)
        ? "hive"
        : settings.get(SqlConf.DEFAULT_SOURCE);
  }

  /** The format as a plan prints it. A lenient session takes any data source to be installed. */
  static String named(String provider, Context context) {
    String format = provider.toLowerCase(Locale.ROOT);
    boolean isBuiltIn =
        BUILT_IN.contains(format)
            && (!format.equals("xml") || context.settings().has(Capability.XML_SOURCE));
    if (isBuiltIn || context.isLenient()) {
      return format;
    }
    if (DECLINED.contains(format) || format.contains(".")) {
      throw Fault.unsupported(Feature.DATA_SOURCE, Origin.NONE, provider).raise();
    }
    throw notInstalled(provider);
  }

  public static FaultException notInstalled(String provider) {
    return switch (provider.toLowerCase(Locale.ROOT)) {
      case "hive" ->
          Refusals.failure(
              NOT_SUPPORTED_COMMAND_WITHOUT_HIVE_SUPPORT, "CREATE Hive TABLE (AS SELECT)");
      case "avro" -> Refusals.failure(AVRO_DATA_SOURCE_NOT_ENABLED, provider);
      default -> Fault.execution(DATA_SOURCE_NOT_FOUND, provider).raise();
    };
  }

  public static void requireStorable(String format, StructField column, Settings settings) {
    Cast.requireEnabled(column.type(), settings);
    boolean lacksTimes =
        !format.equals("parquet")
            && !settings.has(Capability.TIMES_IN_ALL_FORMATS)
            && column.type().contains(TimeType.class::isInstance);
    if (lacksTimes || !stores(format, column.type(), settings)) {
      throw Refusals.failure(
          UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE,
          format.equals("parquet")
              ? "Parquet"
              : format.equals("text") ? "Text" : format.toUpperCase(Locale.ROOT),
          Quote.name(column.name()),
          column.type());
    }
  }

  /** Some tables can be made and read, but not written. */
  public static void requireWritable(Table table) {
    int columns = table.schema().fields().size() - table.partitionColumns().size();
    if (table.provider().equals("text") && columns > 1) {
      throw Refusals.failure(_LEGACY_ERROR_TEMP_1290, columns);
    }
    if (table.provider().equals("parquet")
        && table
            .schema()
            .contains(part -> part instanceof StructType struct && struct.fields().isEmpty())) {
      throw Fault.unsupported(Feature.EMPTY_STRUCT_IN_PARQUET, Origin.NONE).raise();
    }
  }

  public static boolean isColumnar(String format) {
    return format.equals("parquet") || format.equals("orc");
  }

  static boolean isBuiltIn(String format) {
    return BUILT_IN.contains(format);
  }

  /** Whether its tables can have defaults, and gain columns. */
  static boolean evolves(String format) {
    return !format.equals("text") && !format.equals("xml");
  }

  private static boolean stores(String format, DataType declared, Settings settings) {
    DataType type = declared.withoutCharTypes();
    if (type.contains(part -> part.isCalendarInterval())) {
      return false;
    }
    if (BUILT_IN.contains(format)
        && type.contains(
            part ->
                part instanceof SpatialType spatial
                    && (spatial.srid() == SpatialType.ANY || !format.equals("parquet")))) {
      return false;
    }
    return switch (format) {
      case "text" ->
          type.isString()
              && (!(declared instanceof CharType)
                  || settings.has(Capability.CHAR_COUNTS_AS_STRING));
      case "csv" ->
          type.isAtomic()
              && !type.isVariant()
              && (!type.isBinary() || settings.has(Capability.BINARY_IN_CSV));
      case "parquet" ->
          settings.has(Capability.VOID_IN_PARQUET) || !type.contains(DataType::isVoid);
      case "orc" -> !type.contains(part -> part.isVoid() || part.isVariant());
      default -> true;
    };
  }
}
