package dev.touchstone.command.table;

import static dev.touchstone.error.Condition.ALL_PARTITION_COLUMNS_NOT_ALLOWED;
import static dev.touchstone.error.Condition.COLUMN_NOT_DEFINED_IN_TABLE;
import static dev.touchstone.error.Condition.INVALID_BUCKET_COLUMN_DATA_TYPE;
import static dev.touchstone.error.Condition.INVALID_PARTITION_COLUMN_DATA_TYPE;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1166;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1167;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_3060;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_3072;

import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.StoredCollations;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.Collation;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import org.eclipse.collections.api.list.ImmutableList;

/** Checks the columns and the layout of a new table, and makes it as Spark's catalog keeps it. */
public record TableBuilder(Context context) {
  public Table build(
      Location location, ImmutableList<ColumnDefinition> columns, TableLayout layout) {
    layout
        .plugInFault()
        .ifPresent(fault -> context.requirePlugIn(fault.with("tableName", location)));
    String format = Formats.named(layout.provider().orElseGet(this::defaultProvider), context);
    if (layout.hasLocation() && (!context.isLenient() || columns.isEmpty())) {
      throw Fault.unsupported(Feature.TABLE_AT_LOCATION, Origin.NONE).raise();
    }

    TableFormat kind = TableFormat.of(location.qualified().getFirst(), format);
    ImmutableList<StructField> fields = ColumnDefinition.stored(columns);
    requireDistinctFields(new StructType(fields));
    StoredCollations.requireStorable(fields, context.settings());
    ImmutableList<StructField> partitions = partitions(fields, layout, kind);
    checkBuckets(fields, partitions, layout);
    checkClusters(fields, layout.clusterColumns());
    ImmutableList<StructField> data =
        partitions.isEmpty() ? fields : fields.reject(partitions::contains);
    data.each(field -> Formats.requireStorable(format, field));
    return new Table(
        location.qualified(),
        new StructType(
            kind.can(TableFormat.Capability.KEEP_COLUMN_ORDER)
                ? fields
                : data.newWithAll(partitions)),
        format,
        partitions.collect(StructField::name),
        Defaults.of(columns, format, context),
        !layout.hasLocation(),
        Collation.BINARY,
        layout.bucketColumns().collect(name -> defined(fields, name).name()));
  }

  private String defaultProvider() {
    return context.settings().get(SqlConf.CREATE_HIVE_TABLE_BY_DEFAULT)
        ? "hive"
        : context.settings().get(SqlConf.DEFAULT_SOURCE);
  }

  private void requireDistinctFields(DataType type) {
    type.contains(
        part -> {
          if (part instanceof StructType struct) {
            context.requireDistinct(struct.fields().collect(StructField::name));
          }
          return false;
        });
  }

  private ImmutableList<StructField> partitions(
      ImmutableList<StructField> fields, TableLayout layout, TableFormat kind) {
    ImmutableList<StructField> partitions =
        layout.partitionColumns().collect(name -> defined(fields, name));
    context.requireDistinct(layout.partitionColumns());
    if (partitions.notEmpty()
        && partitions.size() == fields.size()
        && !kind.can(TableFormat.Capability.PARTITION_BY_EVERY_COLUMN)) {
      throw Refusals.failure(ALL_PARTITION_COLUMNS_NOT_ALLOWED);
    }
    StructField complex =
        partitions.detect(
            field -> !field.type().withoutCharTypes().isAtomic() || field.type().isCollated());
    if (complex != null) {
      throw Refusals.failure(INVALID_PARTITION_COLUMN_DATA_TYPE, complex.type(), complex.name());
    }
    return partitions;
  }

  private void checkBuckets(
      ImmutableList<StructField> fields,
      ImmutableList<StructField> partitions,
      TableLayout layout) {
    ImmutableList<StructField> hashed =
        layout.bucketColumns().collect(name -> defined(fields, name));
    ImmutableList<StructField> sorted = layout.sortColumns().collect(name -> defined(fields, name));
    context.requireDistinct(layout.bucketColumns());
    context.requireDistinct(layout.sortColumns());
    for (StructField field : hashed) {
      if (field.type().isCollated()) {
        throw Refusals.failure(INVALID_BUCKET_COLUMN_DATA_TYPE, field.type());
      }
    }
    for (StructField field : sorted) {
      if (!field.type().isOrderable()) {
        throw Refusals.failure(_LEGACY_ERROR_TEMP_3072, field.name());
      }
    }
    for (StructField field : hashed.newWithAll(sorted)) {
      if (partitions.contains(field)) {
        throw Refusals.failure(
            hashed.contains(field) ? _LEGACY_ERROR_TEMP_1166 : _LEGACY_ERROR_TEMP_1167,
            field.name(),
            partitions.collect(StructField::name));
      }
    }
  }

  private void checkClusters(
      ImmutableList<StructField> fields, ImmutableList<ImmutableList<String>> paths) {
    for (ImmutableList<String> path : paths) {
      if (!leadsToField(fields, path)) {
        throw Refusals.failure(
            _LEGACY_ERROR_TEMP_3060, path.makeString("."), new StructType(fields).catalogString());
      }
    }
    context.requireDistinct(paths.collect(Identifiers::dotted));
  }

  private boolean leadsToField(ImmutableList<StructField> fields, ImmutableList<String> path) {
    StructField field = context.field(fields, path.getFirst());
    return field != null
        && (path.size() == 1
            || (field.type() instanceof StructType struct
                && leadsToField(struct.fields(), path.drop(1))));
  }

  private StructField defined(ImmutableList<StructField> fields, String name) {
    StructField field = context.field(fields, name);
    if (field == null) {
      throw Fault.resolution(
              COLUMN_NOT_DEFINED_IN_TABLE,
              Origin.NONE,
              "partition",
              Quote.name(name),
              "",
              Quote.ids(fields.collect(StructField::name)))
          .suggesting(name, fields.collect(StructField::name))
          .raise();
    }
    return field;
  }
}
