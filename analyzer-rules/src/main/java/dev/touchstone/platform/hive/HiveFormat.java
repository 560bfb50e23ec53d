package dev.touchstone.platform.hive;

import static dev.touchstone.catalog.TableFormat.Capability.COMPUTE_STATISTICS;
import static dev.touchstone.catalog.TableFormat.Capability.GENERATE_COLUMNS;
import static dev.touchstone.catalog.TableFormat.Capability.LIST_PARTITIONS;
import static dev.touchstone.catalog.TableFormat.Capability.MANAGE_PARTITIONS;
import static dev.touchstone.catalog.TableFormat.Capability.OVERWRITE_WHAT_IS_READ;
import static dev.touchstone.catalog.TableFormat.Capability.USE_SERDE;
import static dev.touchstone.error.Condition.ALL_PARTITION_COLUMNS_NOT_ALLOWED;
import static dev.touchstone.error.Condition.DEFAULT_UNSUPPORTED;
import static dev.touchstone.error.Condition.UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__SET_TABLE_PROPERTY;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1059;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_2045;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_3083;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.table.TableRules;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableChange;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.CharType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.EnumSet;
import java.util.Locale;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;

/** What a table with STORED AS or ROW FORMAT can do and hold. */
public final class HiveFormat extends TableFormat implements TableRules {
  private static final ImmutableList<String> FILE_FORMATS =
      Lists.immutable.of(
          "avro", "orc", "orcfile", "parquet", "parquetfile", "rcfile", "sequencefile", "textfile");

  private static final int MOST_IN_CHAR = 255;
  private static final int MOST_IN_VARCHAR = 65_535;

  /** Spark reads GENERATED on such a table, and forgets it. */
  HiveFormat() {
    super(
        EnumSet.of(
            COMPUTE_STATISTICS,
            GENERATE_COLUMNS,
            LIST_PARTITIONS,
            MANAGE_PARTITIONS,
            OVERWRITE_WHAT_IS_READ,
            USE_SERDE),
        true);
  }

  /** An Avro schema takes the place of the declared columns, and a SerDe may find others. */
  @Override
  public ImmutableList<ColumnDefinition> columns(
      ImmutableList<ColumnDefinition> declared, TableLayout layout, Context context) {
    if (layout.provider().filter(Hive.PROVIDER::equalsIgnoreCase).isEmpty()) {
      return declared;
    }
    ImmutableList<ColumnDefinition> partitions =
        declared.select(column -> layout.partitionColumns().contains(column.field().name()));
    String schema = layout.properties().get("avro.schema.literal");
    if (schema != null) {
      return AvroSchemas.columns(schema).collect(ColumnDefinition::of).newWithAll(partitions);
    }
    if (declared.size() > partitions.size()) {
      return declared;
    }
    String files = layout.properties().getIfAbsentValue("fileFormat", "avro");
    throw files.equals("avro") || layout.hasLocation()
        ? Fault.unsupported(Feature.COLUMNS_FROM_SOURCE, Origin.NONE).raise()
        : declared.isEmpty()
            ? Refusals.failure(_LEGACY_ERROR_TEMP_3083, "")
            : Refusals.failure(ALL_PARTITION_COLUMNS_NOT_ALLOWED);
  }

  @Override
  public Table created(Table table, TableLayout layout, Context context) {
    String files = table.property("fileFormat").toLowerCase(Locale.ROOT);
    if (!files.isEmpty() && !FILE_FORMATS.contains(files)) {
      throw Fault.resolution(_LEGACY_ERROR_TEMP_1059, Origin.NONE, files)
          .suggesting(files, FILE_FORMATS)
          .raise();
    }
    Refusals.requireValidName(table.name().getLast().replaceAll("[$][{][^}]*}", "_"));
    if (layout.properties().containsKey("EXTERNAL")) {
      throw Refusals.failure(
          UNSUPPORTED_FEATURE__SET_TABLE_PROPERTY, "EXTERNAL", "CREATE EXTERNAL TABLE sets it");
    }
    refuseReserved(layout.properties());
    if (table.property("inputFormat").isEmpty() != table.property("outputFormat").isEmpty()
        || (!table.property("fieldDelim").isEmpty()
            && !files.isEmpty()
            && !files.equals("textfile"))) {
      throw Refusals.failure(
          _LEGACY_ERROR_TEMP_2045,
          "An inputFormat needs an outputFormat, and a delimiter needs a textfile.");
    }
    return table;
  }

  private static void refuseReserved(ImmutableMap<String, String> properties) {
    String reserved = properties.keysView().detect(key -> key.startsWith("spark.sql."));
    if (reserved != null) {
      throw Refusals.failure(
          UNSUPPORTED_FEATURE__SET_TABLE_PROPERTY,
          reserved,
          "Spark keeps its own notes under spark.sql");
    }
  }

  @Override
  public Table kept(Table table, Context context) {
    for (StructField column : table.schema().fields()) {
      if (column
          .type()
          .contains(
              type ->
                  type instanceof IntervalType
                      || type.isVoid()
                      || (type instanceof CharType text
                          && text.length()
                              > (text.catalogString().startsWith("var")
                                  ? MOST_IN_VARCHAR
                                  : MOST_IN_CHAR))
                      || (type instanceof MapType map
                          && !map.key().withoutCharTypes().isString()
                          && table.property("fileFormat").equalsIgnoreCase("avro"))
                      || (type instanceof StructType struct
                          && struct.fields().anySatisfy(field -> field.name().matches(".*[:,;].*")))
                      || type.isVariant()
                      || type == AtomicType.TIMESTAMP_NTZ)) {
        throw Refusals.failure(
            UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE,
            Hive.PROVIDER,
            Quote.name(column.name()),
            column.type());
      }
    }
    return table;
  }

  @Override
  public void check(Statement command, Table table, Context context) {
    if (command instanceof TableChange.SetProperties set) {
      refuseReserved(set.properties().reject((key, value) -> value.isEmpty()));
    }
    if (command instanceof ColumnStatement.Add add
        && add.columns().anySatisfy(column -> column.definition().defaultValue().isPresent())) {
      throw Refusals.failure(DEFAULT_UNSUPPORTED, "ALTER TABLE ADD COLUMNS", Hive.PROVIDER);
    }
  }
}
