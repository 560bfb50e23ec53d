package dev.touchstone.command.table;

import static dev.touchstone.catalog.TableFormat.Capability.ALTER_COLUMNS;
import static dev.touchstone.catalog.TableFormat.Capability.KEEP_COLUMN_ORDER;
import static dev.touchstone.catalog.TableFormat.Capability.KEEP_NOT_NULL;
import static dev.touchstone.error.Condition.CANNOT_ALTER_PARTITION_COLUMN;
import static dev.touchstone.error.Condition.FIELD_ALREADY_EXISTS;
import static dev.touchstone.error.Condition.FIELD_NOT_FOUND;
import static dev.touchstone.error.Condition.NOT_SUPPORTED_CHANGE_SAME_COLUMN;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1052;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1183;

import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Applied;
import dev.touchstone.command.CollationDefaults;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.StoredCollations;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.ColumnPosition;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;

/** The forms of ALTER TABLE that change columns. */
public final class ColumnCommands {
  private final Context context;
  private final Location location;
  private final Table before;
  private final TableFormat format;
  private final FieldPaths paths;

  public ColumnCommands(Context context, QualifiedName name) {
    this.context = context;
    this.location = context.locate(name);
    this.before = context.table(name);
    this.format = context.format(before);
    this.paths = new FieldPaths(context);
  }

  public Applied apply(ColumnStatement statement) {
    Table changed = changed(statement);
    TableRules rules = TableRules.of(format);
    rules.check(statement, before, context);
    Table after = rules.kept(changed, context);
    ImmutableMap<String, Expression> defaults =
        statement instanceof ColumnStatement.Add add && after.hasKnownRows()
            ? Defaults.values(add.columns().collect(ColumnStatement.NewColumn::definition), context)
            : Maps.immutable.empty();
    return context.with(
        new Effect.AlterTable(before, after, defaults), context.catalog().with(location, after));
  }

  private Table changed(ColumnStatement statement) {
    if (statement instanceof ColumnStatement.Add add) {
      return add(before, add.columns());
    }
    if (statement instanceof ColumnStatement.Replace replace) {
      requireAlterable("REPLACE COLUMNS");
      Table table =
          add(
              before
                  .withUnknownRows()
                  .withColumns(Lists.immutable.empty(), Maps.immutable.empty())
                  .withPartitionColumns(Lists.immutable.empty()),
              replace.columns());
      return table.withPartitionColumns(
          before
              .partitionColumns()
              .collect(name -> context.column(fields(table), name, Origin.NONE).name()));
    }
    if (statement instanceof ColumnStatement.SetDefaultCollation set) {
      return before.withDefaultCollation(set.collation());
    }
    if (statement instanceof ColumnStatement.Comment comment) {
      for (ImmutableList<String> path : comment.paths()) {
        paths.field(fields(before), path, comment.origin());
        if (!format.can(ALTER_COLUMNS)) {
          refusePartitionColumn(path);
        }
      }
      return before;
    }
    if (statement instanceof ColumnStatement.Drop drop) {
      return drop(drop);
    }
    if (statement instanceof ColumnStatement.Rename rename) {
      return rename(rename);
    }
    ColumnStatement.Alter alter = (ColumnStatement.Alter) statement;
    alter.changes().each(change -> paths.field(fields(before), change.path(), alter.origin()));
    if (alter.changes().size() > 1) {
      requireAlterable("ALTER COLUMN in bulk");
      Set<ImmutableList<String>> seen = new HashSet<>();
      for (ColumnStatement.Change change : alter.changes()) {
        if (!seen.add(change.path().collect(context.settings()::nameKey))) {
          throw Refusals.failure(
              NOT_SUPPORTED_CHANGE_SAME_COLUMN, Quote.id(before.name()), Quote.id(change.path()));
        }
      }
    }
    return alter
        .changes()
        .injectInto(before, (table, change) -> alter(table, change, alter.origin()));
  }

  private Table add(Table table, ImmutableList<ColumnStatement.NewColumn> written) {
    CollationDefaults collation =
        new CollationDefaults(table.defaultCollation(), context.settings());
    ImmutableList<ColumnStatement.NewColumn> news =
        written.collect(
            column ->
                new ColumnStatement.NewColumn(
                    column.name(), collation.in(column.definition()), column.position()));
    ImmutableList<StructField> all = fields(table);
    for (ColumnStatement.NewColumn column : news) {
      ImmutableList<String> path = column.name().parts();
      ImmutableList<StructField> siblings = paths.siblings(all, path, column.name().origin());
      column.position().ifPresent(position -> checkPosition(position, siblings));
      StructField field = checked(column);
      requireFree(siblings, field.name(), "add");
      all =
          paths.edit(
              all,
              path,
              others -> placed(table, others, field, column.position(), path.size() > 1));
    }
    if (!Formats.evolves(table.provider())) {
      throw Fault.unsupported(Feature.ADD_COLUMNS_TO_FORMAT, Origin.NONE, table.provider()).raise();
    }
    context.requireDistinct(all.collect(StructField::name));
    ImmutableMap<String, String> defaults =
        Defaults.of(news.collect(ColumnStatement.NewColumn::definition), table.provider(), context);
    Table wider = table.withColumns(all, table.defaults().newWithMapIterable(defaults));
    return news.allSatisfy(column -> column.name().parts().size() == 1)
        ? wider
        : wider.withUnknownRows();
  }

  /** Spark's own catalog checks AFTER, and adds the column at the end all the same. */
  private void checkPosition(ColumnPosition position, ImmutableList<StructField> known) {
    String after = position.after().orElse(null);
    if (after != null && context.field(known, after) == null) {
      ImmutableList<String> names = known.collect(StructField::name);
      throw Fault.resolution(
              FIELD_NOT_FOUND, position.origin(), Quote.id(after), Quote.ids(names), "the table")
          .suggesting(after, names)
          .raise();
    }
  }

  private StructField checked(ColumnStatement.NewColumn column) {
    StructField field = column.definition().field();
    if (field.type().contains(type -> type.isCalendarInterval())) {
      throw Fault.parse(_LEGACY_ERROR_TEMP_1183, Origin.NONE).raise();
    }
    Cast.requireEnabled(field.type(), context.settings());
    if (column.name().parts().size() > 1) {
      requireAlterable("ADD COLUMN with qualified column");
    }
    if (!field.nullable()) {
      context.require(
          before, ALTER_COLUMNS, Fault.resolution(_LEGACY_ERROR_TEMP_1052, Origin.NONE));
    }
    StoredCollations.requireStorable(Lists.immutable.of(field), context.settings());
    return new StructField(field.name(), field.type().asNullable(), true);
  }

  /** Spark's own catalog finds the clash later, under another condition. */
  private void requireFree(ImmutableList<StructField> siblings, String name, String operation) {
    if (format.can(ALTER_COLUMNS) && context.field(siblings, name) != null) {
      throw Refusals.failure(
          FIELD_ALREADY_EXISTS, operation, Quote.id(name), new StructType(siblings));
    }
  }

  private ImmutableList<StructField> placed(
      Table table,
      ImmutableList<StructField> others,
      StructField column,
      Optional<ColumnPosition> position,
      boolean isField) {
    int index = others.size();
    if (!isField && !format.can(KEEP_COLUMN_ORDER)) {
      index -= table.partitionColumns().size();
    } else if (position.isPresent()) {
      index =
          position
              .get()
              .after()
              .map(name -> others.indexOf(context.field(others, name)) + 1)
              .orElse(0);
    }
    return others.take(index).newWith(column).newWithAll(others.drop(index));
  }

  private Table drop(ColumnStatement.Drop drop) {
    ImmutableList<ImmutableList<String>> named =
        drop.paths().reject(path -> drop.ifExists() && paths.find(fields(before), path) == null);
    named.each(path -> paths.field(fields(before), path, drop.origin()));
    requireAlterable("DROP COLUMN");
    Table table = before;
    for (ImmutableList<String> path : named) {
      StructField field = paths.field(fields(table), path, drop.origin());
      refusePartitionColumn(path);
      table =
          path.size() == 1
              ? table.withColumns(
                  fields(table).newWithout(field), table.defaults().newWithoutKey(field.name()))
              : table
                  .withUnknownRows()
                  .withColumns(
                      paths.edit(fields(table), path, others -> others.newWithout(field)),
                      table.defaults());
    }
    return table;
  }

  private Table rename(ColumnStatement.Rename rename) {
    StructField field = paths.field(fields(before), rename.path(), rename.origin());
    requireAlterable("RENAME COLUMN");
    String name = rename.newName();
    requireFree(
        paths.siblings(fields(before), rename.path(), rename.origin()).newWithout(field),
        name,
        "rename");
    Table table =
        replaced(
            ColumnUses.renamed(before, rename.path(), name).withUnknownRows(),
            rename.path(),
            field,
            new StructField(name, field.type(), field.nullable()));
    if (rename.path().size() > 1) {
      return table;
    }
    String text = table.defaults().get(field.name());
    return table
        .withPartitionColumns(
            table.partitionColumns().collect(column -> column.equals(field.name()) ? name : column))
        .withColumns(
            fields(table),
            text == null
                ? table.defaults()
                : table.defaults().newWithoutKey(field.name()).newWithKeyValue(name, text));
  }

  private Table alter(Table table, ColumnStatement.Change change, Origin origin) {
    ImmutableList<String> path = change.path();
    StructField field = paths.field(fields(table), path, origin);
    change
        .position()
        .flatMap(ColumnPosition::after)
        .ifPresent(
            after -> context.column(paths.siblings(fields(table), path, origin), after, origin));
    if (path.size() > 1) {
      requireAlterable("ALTER COLUMN with qualified column");
    }
    if (change.nullable().isPresent() || change.position().isPresent()) {
      requireAlterable(
          change.nullable().isPresent()
              ? "ALTER COLUMN ... SET NOT NULL"
              : "ALTER COLUMN ... FIRST | AFTER");
    }
    if (!format.can(ALTER_COLUMNS)) {
      refusePartitionColumn(path);
    }
    DataType type =
        change
            .type()
            .map(wanted -> new Retyping(before, format).retyped(field, wanted.asNullable(), origin))
            .orElse(field.type());
    StructField changed =
        new StructField(
            field.name(),
            type,
            change.nullable().orElse(field.nullable()) || !format.can(KEEP_NOT_NULL));
    Table after =
        replaced(
            type.withoutCollations().equals(field.type().withoutCollations())
                ? table
                : table.withUnknownRows(),
            path,
            field,
            changed);
    ImmutableList<StructField> columns = fields(after);
    if (change.position().isPresent() && (path.size() > 1 || format.can(KEEP_COLUMN_ORDER))) {
      columns =
          paths.edit(
              columns,
              path,
              others ->
                  placed(table, others.newWithout(changed), changed, change.position(), true));
    }
    ImmutableMap<String, String> kept =
        change.dropsDefault() ? table.defaults().newWithoutKey(field.name()) : table.defaults();
    return after.withColumns(
        columns,
        kept.newWithMapIterable(
            Defaults.of(
                Lists.immutable.of(new ColumnDefinition(changed, change.newDefault())),
                table.provider(),
                context)));
  }

  private Table replaced(
      Table table, ImmutableList<String> path, StructField field, StructField replacement) {
    return table.withColumns(
        paths.edit(
            fields(table),
            path,
            others -> others.collect(other -> other.equals(field) ? replacement : other)),
        table.defaults());
  }

  private void requireAlterable(String operation) {
    context.require(before, ALTER_COLUMNS, TableLayout.needsPlugIn(before.name(), operation));
  }

  private void refusePartitionColumn(ImmutableList<String> path) {
    String column =
        before
            .partitionColumns()
            .detect(name -> context.settings().sameName(name, path.getFirst()));
    if (column != null) {
      throw Refusals.failure(
          CANNOT_ALTER_PARTITION_COLUMN, Quote.name(column), Quote.id(before.name()));
    }
  }

  private static ImmutableList<StructField> fields(Table table) {
    return table.schema().fields();
  }
}
