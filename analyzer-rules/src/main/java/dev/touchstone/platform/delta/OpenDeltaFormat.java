package dev.touchstone.platform.delta;

import static dev.touchstone.error.Condition.DELTA_CONSTRAINT_ALREADY_EXISTS;
import static dev.touchstone.error.Condition.DELTA_CONSTRAINT_DOES_NOT_EXIST;
import static dev.touchstone.error.Condition.DELTA_INVALID_CHARACTERS_IN_COLUMN_NAMES;
import static dev.touchstone.error.Condition.DELTA_OPERATION_NOT_ALLOWED;
import static dev.touchstone.error.Condition.DELTA_UNSUPPORTED_DATA_TYPES;
import static dev.touchstone.error.Condition.DELTA_UNSUPPORTED_DROP_COLUMN;
import static dev.touchstone.error.Condition.DELTA_UNSUPPORTED_RENAME_COLUMN;
import static dev.touchstone.error.Condition.WRONG_COLUMN_DEFAULTS_FOR_DELTA_FEATURE_NOT_ENABLED;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.table.FieldPaths;
import dev.touchstone.command.table.TableChanges;
import dev.touchstone.error.Quote;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.RowExpression;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableChange;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.collections.api.list.ImmutableList;

/** Delta outside Databricks, where a table has only the features that its properties turn on. */
final class OpenDeltaFormat extends DeltaFormat {
  /** The feature stays after CLUSTER BY NONE. */
  static final String WAS_CLUSTERED = "delta.feature.clustering";

  private static final String MAPPING = "delta.columnMapping.mode";
  private static final Pattern NEEDS_MAPPING = Pattern.compile("[ ,;{}()\\n\\t=]");

  OpenDeltaFormat() {
    super(Set.of(), false, "");
  }

  @Override
  public Table created(Table table, TableLayout layout, Context context) {
    if (layout.demands().notEmpty()) {
      throw Refusals.failure(DELTA_OPERATION_NOT_ALLOWED, "a constraint in CREATE TABLE");
    }
    DeltaProperties.check(layout.properties());
    return super.created(table, layout, context);
  }

  @Override
  public Table kept(Table table, Context context) {
    if (table.defaults().notEmpty()
        && table.property("delta.feature.allowColumnDefaults").isEmpty()) {
      throw Refusals.failure(WRONG_COLUMN_DEFAULTS_FOR_DELTA_FEATURE_NOT_ENABLED);
    }
    if (Boolean.parseBoolean(table.property("delta.enableChangeDataFeed"))
        && table
            .schema()
            .fields()
            .anySatisfy(
                field -> field.name().matches("(?i)_change_type|_commit_(version|timestamp)"))) {
      throw Refusals.failure(
          DELTA_OPERATION_NOT_ALLOWED, "a column with a name that the feed of changes has");
    }
    for (String column : table.property("delta.dataSkippingStatsColumns").split(",", -1)) {
      if (column.strip().matches("\\w+") && !mapsColumns(table)) {
        context.column(table.schema().fields(), column.strip(), Origin.NONE);
      }
    }
    table
        .schema()
        .contains(
            type -> {
              if (type instanceof IntervalType || !type.equals(type.withoutCollations())) {
                throw Refusals.failure(DELTA_UNSUPPORTED_DATA_TYPES, type);
              }
              if (type instanceof StructType struct && !mapsColumns(table)) {
                struct.fields().each(OpenDeltaFormat::requirePlainName);
              }
              return false;
            });
    return table.property(TableChanges.CLUSTERING).isEmpty()
        ? table
        : table.withProperty(WAS_CLUSTERED, "supported");
  }

  @Override
  public void check(Statement command, Table table, Context context) {
    if (!mapsColumns(table)
        && (command instanceof ColumnStatement.Drop || command instanceof ColumnStatement.Rename)) {
      throw Refusals.failure(
          command instanceof ColumnStatement.Drop
              ? DELTA_UNSUPPORTED_DROP_COLUMN
              : DELTA_UNSUPPORTED_RENAME_COLUMN);
    }
    super.check(command, table, context);
    new FieldPaths(context).refuseNotNull(command, table);
    if (command instanceof TableChange change) {
      checkChange(change, table);
    }
    if (command instanceof ColumnStatement.Add add
        && add.columns()
            .anySatisfy(column -> hasLocalTimestamps(column.definition().field().type()))
        && !hasLocalTimestamps(table.schema())
        && table.property("delta.feature.timestampNtz").isEmpty()) {
      throw Refusals.failure(
          DELTA_OPERATION_NOT_ALLOWED,
          "a new column of TIMESTAMP_NTZ, without delta.feature.timestampNtz");
    }
    if (command instanceof ColumnStatement.Replace replace) {
      checkReplacement(replace, table, context);
    }
    if (command instanceof ColumnStatement.Alter alter
        && alter.changes().anySatisfy(change -> commentsOnPart(change, table, context))) {
      throw Refusals.failure(
          DELTA_OPERATION_NOT_ALLOWED,
          "a comment on the element of an array, or on a part of a map");
    }
    if (command instanceof RowStatement.Truncate) {
      throw Refusals.failure(DELTA_OPERATION_NOT_ALLOWED, "TRUNCATE TABLE");
    }
    if (command instanceof Inspection.OfRelation shown
        && shown.needs() == Inspection.Needs.PERMANENT) {
      throw Refusals.failure(DELTA_OPERATION_NOT_ALLOWED, "SHOW CREATE TABLE");
    }
  }

  @Override
  public boolean canRetype(Table table, DataType from, DataType to) {
    return super.canRetype(table, from, to)
        && (to.withoutCharTypes().isString()
            || Boolean.parseBoolean(table.property("delta.enableTypeWidening")));
  }

  @Override
  public void checkReplaced(CatalogEntry old, Context context) {
    if (old instanceof ViewDefinition
        || (old instanceof Table table && !context.format(table).mayBe(DeltaFormat.class))) {
      throw Refusals.failure(
          DELTA_OPERATION_NOT_ALLOWED, "replacing a view, or a table of another format");
    }
  }

  private static void checkChange(TableChange change, Table table) {
    if (change instanceof TableChange.SetProperties set) {
      DeltaProperties.check(set.properties());
      if (set.properties()
          .select((key, value) -> key.startsWith("delta.constraints.") && !value.isEmpty())
          .notEmpty()) {
        throw Refusals.failure(
            DELTA_OPERATION_NOT_ALLOWED, "a constraint as a property. Use ADD CONSTRAINT");
      }
      if ("id".equalsIgnoreCase(set.properties().get(MAPPING))
          && !table.property(MAPPING).equalsIgnoreCase("id")) {
        throw Refusals.failure(
            DELTA_OPERATION_NOT_ALLOWED, "the mapping by id, on a table that was made without it");
      }
    } else if (change instanceof TableChange.AddConstraint add) {
      if (add.name().isEmpty()
          || add.expressions()
              .anySatisfy(expression -> expression.role() != RowExpression.Role.CHECK)) {
        throw Refusals.failure(DELTA_OPERATION_NOT_ALLOWED, "any constraint but a named CHECK");
      }
      if (hasConstraint(table, add.name())) {
        throw Refusals.failure(DELTA_CONSTRAINT_ALREADY_EXISTS, add.name());
      }
    } else if (change instanceof TableChange.DropConstraint drop
        && !drop.ifExists()
        && !hasConstraint(table, drop.name())) {
      throw Refusals.failure(
          DELTA_CONSTRAINT_DOES_NOT_EXIST, drop.name(), Quote.name(table.name()));
    }
  }

  private void checkReplacement(ColumnStatement.Replace replace, Table table, Context context) {
    ImmutableList<StructField> given =
        replace.columns().collect(column -> column.definition().field());
    for (StructField old : table.schema().fields()) {
      StructField now = context.field(given, old.name());
      if (now == null
          ? !mapsColumns(table)
          : old.type().isAtomic()
              && !old.type().equals(now.type())
              && !canRetype(table, old.type(), now.type())) {
        throw Refusals.failure(
            DELTA_OPERATION_NOT_ALLOWED, "a REPLACE COLUMNS that drops or retypes " + old.name());
      }
    }
  }

  private static boolean commentsOnPart(
      ColumnStatement.Change change, Table table, Context context) {
    ImmutableList<String> path = change.path();
    StructField owner =
        path.size() == 1
            ? null
            : new FieldPaths(context).find(table.schema().fields(), path.take(path.size() - 1));
    return owner != null
        && !(owner.type() instanceof StructType)
        && change.type().isEmpty()
        && change.nullable().isEmpty();
  }

  private static boolean hasLocalTimestamps(DataType type) {
    return type.contains(part -> part == AtomicType.TIMESTAMP_NTZ);
  }

  private static boolean hasConstraint(Table table, String name) {
    return !table.property(TableChanges.CONSTRAINT + name).isEmpty();
  }

  private static boolean mapsColumns(Table table) {
    return table.property(MAPPING).matches("(?i)name|id");
  }

  private static void requirePlainName(StructField field) {
    if (NEEDS_MAPPING.matcher(field.name()).find()) {
      throw Refusals.failure(DELTA_INVALID_CHARACTERS_IN_COLUMN_NAMES, Quote.id(field.name()));
    }
  }
}
