package dev.touchstone.command.table;

import static dev.touchstone.catalog.TableFormat.Capability.REPLACE_TABLE;
import static dev.touchstone.error.Condition.UNABLE_TO_INFER_SCHEMA;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Contents;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Applied;
import dev.touchstone.command.CollationDefaults;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.write.WriteCommands;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.rule.write.Writes;
import dev.touchstone.scope.Environment;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.IfExists;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.RowExpression;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.Collation;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.collections.api.list.ImmutableList;

/** CREATE TABLE, with columns, a query or LIKE. */
public record TableCommands(Context context) {
  public Applied create(TableStatement.Create create) {
    Location location = context.place(create.name());
    CollationDefaults collation = context.collationAt(location, create.collation());
    Optional<Plan> query = create.query().map(collation::in).map(context::resolve);
    ImmutableList<ColumnDefinition> columns =
        query.isPresent() && create.columns().isEmpty()
            ? columnsOf(
                withNullablePartitions(Context.declaredSchema(query.get()), create.layout()))
            : create.columns().collect(collation::in);
    ImmutableList<StructField> fields = columns.collect(ColumnDefinition::field);
    Predicate<RowExpression> isReference =
        expression -> expression.role() == RowExpression.Role.REFERENCE;
    RowExpressionChecks.check(create.rowExpressions().reject(isReference::test), fields, context);
    TableBuilder builder = new TableBuilder(context);
    if (create.ifExists() == IfExists.REPLACE
        && !builder.format(location, create.layout()).can(REPLACE_TABLE)) {
      throw TableLayout.needsPlugIn(
              location.qualified(), query.isPresent() ? "REPLACE TABLE AS SELECT" : "REPLACE TABLE")
          .raise();
    }
    CatalogEntry old =
        create.ifExists() == IfExists.REPLACE ? context.catalog().entry(location) : null;
    if (old != null) {
      TableRules.of(builder.format(location, create.layout())).checkReplaced(old, context);
    }
    if (create.mustExist()) {
      context.existing(create.name());
    }
    Table table =
        builder
            .build(location, columns, create.layout())
            .withDefaultCollation(collation.collation());
    RowExpressionChecks.check(create.rowExpressions().select(isReference::test), fields, context);

    if (keepsExisting(location, create.name(), create.ifExists())) {
      return Applied.withoutEffect(context.state());
    }
    if (table.schema().fields().isEmpty() && context.isLenient()) {
      throw Fault.unsupported(Feature.COLUMNS_FROM_SOURCE, Origin.NONE).raise();
    }
    if (table.schema().fields().isEmpty()) {
      throw Refusals.failure(UNABLE_TO_INFER_SCHEMA, table.provider());
    }
    Optional<Plan> rows = query.map(plan -> rows(table, plan));
    Table filled =
        rows.isPresent() ? table.withContents(table.contents().withUnknownPartitions()) : table;
    return context.with(
        new Effect.CreateTable(filled, rows), context.catalog().with(location, filled));
  }

  private Plan rows(Table table, Plan query) {
    Project rows =
        new Writes(
                Environment.of(context.catalog(), context.settings(), context.ids()), table, query)
            .byName(Map.of());
    WriteCommands.checkRows(table, rows, context);
    return rows;
  }

  public Applied createLike(TableStatement.CreateLike like) {
    Location location = context.place(like.name());
    StructType schema = context.schemaOf(like.source());
    Optional<String> written = like.layout().provider();
    boolean isPlain = context.settings().dialect().platforms(TableFormat.Source.class).isEmpty();
    // LIKE makes a Hive table even without Hive, though no row of it can then be read.
    boolean lacksHive = written.equals(Optional.of("hive")) && !context.isLenient() && isPlain;
    // Without USING it makes none, whatever CREATE TABLE would.
    TableLayout layout =
        lacksHive || (written.isEmpty() && isPlain)
            ? like.layout().withProvider(context.settings().get(SqlConf.DEFAULT_SOURCE))
            : like.layout();
    Table table = new TableBuilder(context).build(location, columnsOf(schema), layout);
    if (context.existing(like.source()) instanceof Table source) {
      String format =
          lacksHive ? "hive" : written.isPresent() ? table.provider() : source.provider();
      // Only a format that keeps the order can have partition columns before others.
      ImmutableList<StructField> fields = schema.fields();
      if (!TableFormat.of(table.name().getFirst(), format, context.settings())
          .can(TableFormat.Capability.KEEP_COLUMN_ORDER)) {
        fields =
            fields
                .toSortedListBy(field -> source.partitionColumns().indexOf(field.name()))
                .toImmutable();
      }
      table =
          new Table(
              table.name(),
              new StructType(fields),
              format,
              source.partitionColumns(),
              source.defaults(),
              table.hasKnownRows() && !lacksHive
                  ? Contents.ofNewTable(source.partitionColumns().notEmpty())
                  : Contents.UNKNOWN,
              Collation.BINARY,
              source.bucketColumns(),
              source.properties().newWithMapIterable(table.properties()));
    }
    return keepsExisting(location, like.name(), like.ifExists())
        ? Applied.withoutEffect(context.state())
        : context.with(
            new Effect.CreateTable(table, Optional.empty()),
            context.catalog().with(location, table));
  }

  /** Only a NOT NULL that is written holds for a partition. */
  private StructType withNullablePartitions(StructType schema, TableLayout layout) {
    return new StructType(
        schema
            .fields()
            .collect(
                field ->
                    layout
                            .partitionColumns()
                            .anySatisfy(name -> context.settings().sameName(name, field.name()))
                        ? new StructField(field.name(), field.type(), true)
                        : field));
  }

  private static ImmutableList<ColumnDefinition> columnsOf(StructType schema) {
    return schema.fields().collect(ColumnDefinition::of);
  }

  private boolean keepsExisting(Location location, QualifiedName name, IfExists ifExists) {
    context.requireRoom(location);
    if (ifExists == IfExists.REPLACE || context.at(location, name) == null) {
      return false;
    }
    if (ifExists == IfExists.FAIL) {
      throw Refusals.alreadyExists(location);
    }
    return true;
  }
}
