package dev.touchstone.command;

import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.error.Fault;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.Types;
import org.eclipse.collections.api.list.ImmutableList;

/** Checks the columns and the layout of a new table, and makes it as Spark's catalog keeps it. */
record TableBuilder(Context context) {
  Table build(Location location, ImmutableList<ColumnDefinition> columns, TableLayout layout) {
    layout.plugInFault().ifPresent(context::requirePlugIn);
    String format =
        Formats.named(
            layout
                .provider()
                .orElse(context.settings().text("spark.sql.sources.default", "parquet")),
            context);
    if (layout.hasLocation() && (!context.isLenient() || columns.isEmpty())) {
      throw Fault.unsupported("a table of the files at a location", Origin.NONE).raise();
    }
    // Spark's own formats keep no NOT NULL, at any depth.
    ImmutableList<StructField> fields =
        new StructType(columns.collect(ColumnDefinition::field)).asNullable().fields();
    requireDistinctFields(new StructType(fields));
    ImmutableList<StructField> partitions = partitions(fields, layout);
    checkClustering(fields, partitions, layout);
    ImmutableList<StructField> data =
        partitions.isEmpty() ? fields : fields.reject(partitions::contains);
    data.each(field -> Formats.requireStorable(format, field));
    return new Table(
        location.qualified(),
        new StructType(data.newWithAll(partitions)),
        format,
        partitions.collect(StructField::name),
        Defaults.of(columns, format, context),
        !layout.hasLocation());
  }

  private void requireDistinctFields(DataType type) {
    Types.contains(
        type,
        part -> {
          if (part instanceof StructType struct) {
            context.requireDistinct(struct.fields().collect(StructField::name));
          }
          return false;
        });
  }

  private ImmutableList<StructField> partitions(
      ImmutableList<StructField> fields, TableLayout layout) {
    ImmutableList<StructField> partitions =
        layout.partitionColumns().collect(name -> defined(fields, name));
    context.requireDistinct(layout.partitionColumns());
    if (partitions.notEmpty() && partitions.size() == fields.size()) {
      throw Refusals.failure(
          "ALL_PARTITION_COLUMNS_NOT_ALLOWED",
          "At least one column must not be a partition column.");
    }
    StructField complex =
        partitions.detect(field -> !Types.isAtomic(Types.withoutCharTypes(field.type())));
    if (complex != null) {
      throw Refusals.failure(
          "INVALID_PARTITION_COLUMN_DATA_TYPE",
          "A table cannot be partitioned by "
              + complex.name()
              + ", of type "
              + complex.type().sql()
              + ".");
    }
    return partitions;
  }

  private void checkClustering(
      ImmutableList<StructField> fields,
      ImmutableList<StructField> partitions,
      TableLayout layout) {
    for (String name : layout.bucketColumns()) {
      if (partitions.contains(defined(fields, name))) {
        throw Refusals.failure(
            "_LEGACY_ERROR_TEMP_1166",
            "The partition column " + name + " cannot also make buckets.");
      }
    }
    for (String name : layout.clusterColumns()) {
      if (context.field(fields, name) == null) {
        throw Refusals.failure(
            "_LEGACY_ERROR_TEMP_3060",
            "CLUSTER BY names " + name + ", which is not a column of the table.");
      }
    }
  }

  private StructField defined(ImmutableList<StructField> fields, String name) {
    StructField field = context.field(fields, name);
    if (field == null) {
      throw Fault.resolution(
              "COLUMN_NOT_DEFINED_IN_TABLE", name + " is not a column of the table.", Origin.NONE)
          .suggesting(name, fields.collect(StructField::name))
          .raise();
    }
    return field;
  }
}
