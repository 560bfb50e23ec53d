package dev.touchstone.command.table;

import static dev.touchstone.error.Condition.CANNOT_ALTER_COLLATION_BUCKET_COLUMN;
import static dev.touchstone.error.Condition.CANNOT_ALTER_PARTITION_COLUMN;
import static dev.touchstone.error.Condition.FIELD_NOT_FOUND;
import static dev.touchstone.error.Condition.NOT_SUPPORTED_CHANGE_COLUMN;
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
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.ColumnPosition;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.ImmutableMap;

/** The forms of ALTER TABLE that change columns. */
public final class ColumnCommands {
  private final Context context;
  private final Location location;
  private final Table table;
  private final ImmutableList<StructField> fields;

  public ColumnCommands(Context context, QualifiedName name) {
    this.context = context;
    this.location = context.locate(name);
    this.table = context.table(name);
    this.fields = table.schema().fields();
  }

  public Applied apply(ColumnStatement statement) {
    Table after = changed(statement);
    return context.with(
        new Effect.AlterTable(table, after), context.catalog().with(location, after));
  }

  private Table changed(ColumnStatement statement) {
    if (statement instanceof ColumnStatement.Add add) {
      checkPositions(add.columns());
      return add(add.columns());
    }
    if (statement instanceof ColumnStatement.SetDefaultCollation set) {
      return table.withDefaultCollation(set.collation());
    }
    if (statement instanceof ColumnStatement.Drop drop) {
      return drop(drop);
    }
    return statement instanceof ColumnStatement.Rename rename
        ? rename(rename)
        : alter((ColumnStatement.Alter) statement);
  }

  /** Spark's own catalog checks AFTER, and adds the column at the end all the same. */
  private void checkPositions(ImmutableList<ColumnStatement.NewColumn> columns) {
    MutableList<StructField> known = fields.toList();
    for (ColumnStatement.NewColumn column : columns) {
      String after = column.position().flatMap(ColumnPosition::after).orElse(null);
      if (after != null && context.field(known, after) == null) {
        throw Fault.resolution(
                FIELD_NOT_FOUND,
                column.position().get().origin(),
                Quote.id(after),
                Quote.ids(known.collect(StructField::name)),
                "the table")
            .suggesting(after, known.collect(StructField::name))
            .raise();
      }
      known.add(column.definition().field());
    }
  }

  private Table add(ImmutableList<ColumnStatement.NewColumn> news) {
    ImmutableList<ColumnDefinition> columns =
        news.collect(ColumnStatement.NewColumn::definition)
            .collect(new CollationDefaults(table.defaultCollation(), context.settings())::in);
    for (ColumnDefinition column : columns) {
      if (column.field().type().contains(type -> type.isCalendarInterval())) {
        throw Fault.parse(_LEGACY_ERROR_TEMP_1183, Origin.NONE).raise();
      }
      Cast.requireEnabled(column.field().type());
      if (!column.field().nullable()) {
        requireAlterable(Fault.resolution(_LEGACY_ERROR_TEMP_1052, Origin.NONE));
      }
    }
    if (!Formats.evolves(table.provider())) {
      throw Fault.unsupported(Feature.ADD_COLUMNS_TO_FORMAT, Origin.NONE, table.provider()).raise();
    }
    ImmutableList<StructField> added = ColumnDefinition.stored(columns);
    StoredCollations.requireStorable(added, context.settings());
    ImmutableList<StructField> all = fields;
    for (int i = 0; i < added.size(); i++) {
      all = placed(all, added.get(i), news.get(i).position());
    }
    context.requireDistinct(all.collect(StructField::name));
    ImmutableMap<String, String> defaults = Defaults.of(columns, table.provider(), context);
    Table wider = table.withColumns(all, table.defaults().newWithMapIterable(defaults));
    return defaults.isEmpty() ? wider : wider.withUnknownRows();
  }

  private ImmutableList<StructField> placed(
      ImmutableList<StructField> others, StructField column, Optional<ColumnPosition> position) {
    int index = others.size();
    if (!keepsOrder()) {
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

  private void requireAlterable(Fault otherwise) {
    context.require(table, TableFormat.Capability.ALTER_COLUMNS, otherwise);
  }

  private boolean keepsOrder() {
    return table.format().can(TableFormat.Capability.KEEP_COLUMN_ORDER);
  }

  private Table drop(ColumnStatement.Drop drop) {
    ImmutableList<String> names =
        drop.columns().reject(name -> drop.ifExists() && context.field(fields, name) == null);
    ImmutableList<StructField> dropped =
        names.collect(name -> context.column(fields, name, drop.origin()));
    requireAlterable(TableLayout.needsPlugIn(table.name(), "DROP COLUMN"));
    dropped.each(this::refusePartitionColumn);
    return table.withColumns(
        fields.reject(dropped::contains),
        table.defaults().newWithoutAllKeys(dropped.collect(StructField::name)));
  }

  private Table rename(ColumnStatement.Rename rename) {
    StructField column = context.column(fields, rename.column(), rename.origin());
    requireAlterable(TableLayout.needsPlugIn(table.name(), "RENAME COLUMN"));
    refusePartitionColumn(column);
    ImmutableList<StructField> renamed =
        replaced(column, new StructField(rename.newName(), column.type(), true));
    context.requireDistinct(renamed.collect(StructField::name));
    String text = table.defaults().get(column.name());
    ImmutableMap<String, String> defaults = table.defaults().newWithoutKey(column.name());
    return table
        .withUnknownRows()
        .withColumns(
            renamed, text == null ? defaults : defaults.newWithKeyValue(rename.newName(), text));
  }

  private Table alter(ColumnStatement.Alter alter) {
    StructField column = context.column(fields, alter.column(), alter.origin());
    alter
        .position()
        .flatMap(ColumnPosition::after)
        .ifPresent(after -> context.column(fields, after, alter.origin()));
    if (alter.changesNullability() || alter.position().isPresent()) {
      requireAlterable(
          TableLayout.needsPlugIn(
              table.name(),
              alter.changesNullability()
                  ? "ALTER COLUMN ... SET NOT NULL"
                  : "ALTER COLUMN ... FIRST | AFTER"));
    }
    refusePartitionColumn(column);
    DataType type = alter.type().orElse(column.type()).asNullable();
    boolean keepsKind =
        !type.isComplex() && type.withoutCollations().equals(column.type().withoutCollations());
    if (keepsKind && type.equals(type.withoutCollations())) {
      // A type that names no collation keeps the column's.
      type = column.type();
    } else if (keepsKind
        && !type.is(column.type())
        && table.bucketColumns().contains(column.name())) {
      throw Refusals.failure(
          CANNOT_ALTER_COLLATION_BUCKET_COLUMN, Quote.name(column.name()), Quote.id(table.name()));
    }
    if (!keepsKind && !type.is(column.type())) {
      requireAlterable(
          Fault.resolution(
              NOT_SUPPORTED_CHANGE_COLUMN,
              alter.origin(),
              Quote.id(table.name()),
              Quote.name(column.name()),
              column.type(),
              Quote.id(column.name()),
              type));
    }
    StructField changed = new StructField(column.name(), type, true);
    ImmutableMap<String, String> kept =
        alter.dropsDefault() ? table.defaults().newWithoutKey(column.name()) : table.defaults();
    ImmutableList<ColumnDefinition> definition =
        Lists.immutable.of(new ColumnDefinition(changed, alter.newDefault()));
    ImmutableList<StructField> after =
        alter.position().isPresent() && keepsOrder()
            ? placed(fields.newWithout(column), changed, alter.position())
            : replaced(column, changed);
    return (keepsKind || changed.equals(column) ? table : table.withUnknownRows())
        .withColumns(
            after, kept.newWithMapIterable(Defaults.of(definition, table.provider(), context)));
  }

  private ImmutableList<StructField> replaced(StructField before, StructField after) {
    return fields.collect(field -> field.equals(before) ? after : field);
  }

  private void refusePartitionColumn(StructField column) {
    if (table.partitionColumns().contains(column.name())) {
      throw Refusals.failure(
          CANNOT_ALTER_PARTITION_COLUMN, Quote.name(column.name()), Quote.id(table.name()));
    }
  }
}
