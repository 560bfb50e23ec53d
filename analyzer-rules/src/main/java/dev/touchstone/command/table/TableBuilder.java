package dev.touchstone.command.table;

import static dev.touchstone.catalog.TableFormat.Capability.KEEP_COLUMN_ORDER;
import static dev.touchstone.catalog.TableFormat.Capability.KEEP_NOT_NULL;
import static dev.touchstone.catalog.TableFormat.Capability.PARTITION_BY_EVERY_COLUMN;
import static dev.touchstone.catalog.TableFormat.Capability.PARTITION_BY_TRANSFORM;
import static dev.touchstone.error.Condition.ALL_PARTITION_COLUMNS_NOT_ALLOWED;
import static dev.touchstone.error.Condition.COLUMN_NOT_DEFINED_IN_TABLE;
import static dev.touchstone.error.Condition.INVALID_BUCKET_COLUMN_DATA_TYPE;
import static dev.touchstone.error.Condition.INVALID_PARTITION_COLUMN_DATA_TYPE;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1166;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1167;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_3060;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_3072;

import dev.touchstone.catalog.Contents;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.StoredCollations;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.Collation;
import dev.touchstone.type.DataType;
import dev.touchstone.type.SpatialType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.Locale;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;

/** Checks the columns and the layout of a new table, and makes it as Spark's catalog keeps it. */
public record TableBuilder(Context context) {
  public Table build(
      Location location, ImmutableList<ColumnDefinition> declared, TableLayout layout) {
    TableFormat format = format(location, layout);
    for (TableLayout.Demand demand : layout.demands()) {
      if (!format.can(demand.capability())) {
        throw demand.otherwise().with("tableName", location).raise();
      }
    }
    String provider = Formats.named(provider(location, layout), context);
    TableRules rules = TableRules.of(format);
    ImmutableList<ColumnDefinition> columns = rules.columns(declared, layout, context);
    if (layout.hasLocation() && (!context.isLenient() || columns.isEmpty())) {
      throw Fault.unsupported(Feature.TABLE_AT_LOCATION, Origin.NONE).raise();
    }
    ImmutableList<StructField> fields =
        format.can(KEEP_NOT_NULL)
            ? columns
                .collect(ColumnDefinition::field)
                .collect(
                    field ->
                        new StructField(field.name(), field.type().asNullable(), field.nullable()))
            : ColumnDefinition.stored(columns)
                .collectWithIndex(
                    (field, i) ->
                        // Files forget NOT NULL, but a partition's value is in none.
                        layout
                                .partitionColumns()
                                .anySatisfy(name -> context.settings().sameName(name, field.name()))
                            ? new StructField(
                                field.name(), field.type(), columns.get(i).field().nullable())
                            : field);
    requireDistinctFields(new StructType(fields));
    StoredCollations.requireStorable(fields, context.settings());
    ImmutableList<StructField> partitions = partitions(fields, layout, format);

    checkBuckets(fields, partitions, layout);
    layout
        .transforms()
        .flatCollect(TableLayout.Transform::columns)
        .each(path -> requireField(fields, path));
    ImmutableList<StructField> data =
        partitions.isEmpty() ? fields : fields.reject(partitions::contains);
    data.each(field -> Formats.requireStorable(provider, field, context.settings()));
    Table table =
        new Table(
            location.qualified(),
            new StructType(format.can(KEEP_COLUMN_ORDER) ? fields : data.newWithAll(partitions)),
            provider,
            partitions.collect(StructField::name),
            Defaults.of(columns, provider, context),
            layout.hasLocation() ? Contents.UNKNOWN : Contents.ofNewTable(partitions.notEmpty()),
            Collation.BINARY,
            layout.bucketColumns().collect(name -> defined(fields, name).name()),
            Maps.immutable.empty());
    table =
        clustered(TableChanges.withProperties(table, layout.properties()), layout.clusterColumns());
    return rules.kept(rules.created(table, layout, context), context);
  }

  TableFormat format(Location location, TableLayout layout) {
    return TableFormat.of(
        location.qualified().getFirst(),
        provider(location, layout).toLowerCase(Locale.ROOT),
        context.settings());
  }

  private String provider(Location location, TableLayout layout) {
    Settings settings = context.settings();
    if (layout.provider().isPresent()) {
      return layout.provider().get();
    }
    for (TableFormat.Source platform : settings.dialect().platforms(TableFormat.Source.class)) {
      String provider = platform.defaultProvider(location.qualified().getFirst(), settings);
      if (provider != null) {
        return provider;
      }
    }
    return Formats.ofSpark(settings);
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
    ImmutableList<String> names = layout.partitionColumns();
    if (kind.can(PARTITION_BY_TRANSFORM)) {
      ImmutableList<String> nested =
          names.select(name -> name.contains(".") && context.field(fields, name) == null);
      nested.each(name -> requireField(fields, Lists.immutable.of(name.split("\\.", -1))));
      names = names.newWithoutAll(nested);
    }
    ImmutableList<StructField> partitions = names.collect(name -> defined(fields, name));
    context.requireDistinct(layout.partitionColumns());
    if (partitions.notEmpty()
        && partitions.size() == fields.size()
        && !kind.can(PARTITION_BY_EVERY_COLUMN)) {
      throw Refusals.failure(ALL_PARTITION_COLUMNS_NOT_ALLOWED);
    }
    StructField complex =
        partitions.detect(
            field ->
                !field.type().withoutCharTypes().isAtomic()
                    || field.type().isCollated()
                    || field.type().isVariant()
                    || field.type() instanceof SpatialType);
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

  Table clustered(Table table, ImmutableList<ImmutableList<String>> paths) {
    paths.each(path -> requireField(table.schema().fields(), path));
    context.requireDistinct(paths.collect(Identifiers::dotted));
    return ColumnUses.with(table, TableChanges.CLUSTERING, paths)
        .withProperty(TableChanges.CLUSTERING, paths.collect(Identifiers::dotted).makeString(","));
  }

  private void requireField(ImmutableList<StructField> fields, ImmutableList<String> path) {
    if (new FieldPaths(context).find(fields, path) == null) {
      throw Fault.resolution(
              _LEGACY_ERROR_TEMP_3060,
              Origin.NONE,
              path.makeString("."),
              new StructType(fields).catalogString())
          .suggesting(path.getFirst(), fields.collect(StructField::name))
          .raise();
    }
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
