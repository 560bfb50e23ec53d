package dev.touchstone.command;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.InMemoryCatalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.UnknownRelation;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.IfExists;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.StructType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** CREATE TABLE, and the DROP and RENAME of tables and views. */
final class TableCommands {
  private final Context context;

  TableCommands(Context context) {
    this.context = context;
  }

  Applied apply(TableStatement statement) {
    if (statement instanceof TableStatement.Create create) {
      return create(create);
    }
    if (statement instanceof TableStatement.CreateLike like) {
      return createLike(like);
    }
    return statement instanceof TableStatement.Drop drop
        ? drop(drop)
        : rename((TableStatement.Rename) statement);
  }

  private Applied create(TableStatement.Create create) {
    Location location = context.place(create.name());
    Optional<Plan> query = create.query().map(context::resolve);
    if (create.ifExists() == IfExists.REPLACE) {
      context.requirePlugIn(TableLayout.needsPlugIn("REPLACE TABLE"));
    }
    ImmutableList<ColumnDefinition> columns =
        query.isPresent() ? columnsOf(Context.declaredSchema(query.get())) : create.columns();
    Table table = new TableBuilder(context).build(location, columns, create.layout());
    if (keepsExisting(location, create.name(), create.ifExists())) {
      return Applied.withoutEffect(context.state());
    }
    if (columns.isEmpty() && context.isLenient()) {
      throw Fault.unsupported("a table that takes its columns from its source", Origin.NONE)
          .raise();
    }
    if (columns.isEmpty()) {
      throw Context.failure(
          "UNABLE_TO_INFER_SCHEMA",
          "The table needs columns, a query, or files to take its columns from.");
    }
    Optional<Plan> rows =
        query.map(
            plan ->
                new Writes(context, table, plan)
                    .byName(plan.output().collect(Attribute::name), Map.of()));
    return context.with(
        new Effect.CreateTable(table, rows), context.catalog().with(location, table));
  }

  private Applied createLike(TableStatement.CreateLike like) {
    Location location = context.place(like.name());
    StructType schema = context.schemaOf(like.source());
    Table table = new TableBuilder(context).build(location, columnsOf(schema), like.layout());
    if (context.existing(like.source()) instanceof Table source) {
      String format = like.layout().provider().isPresent() ? table.provider() : source.provider();
      table =
          new Table(
              table.name(),
              schema,
              format,
              source.partitionColumns(),
              source.defaults(),
              table.hasKnownRows());
    }
    return keepsExisting(location, like.name(), like.ifExists())
        ? Applied.withoutEffect(context.state())
        : context.with(
            new Effect.CreateTable(table, Optional.empty()),
            context.catalog().with(location, table));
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
      throw Context.alreadyExists(location);
    }
    return true;
  }

  /** DROP TABLE drops a view too. */
  private Applied drop(TableStatement.Drop drop) {
    Location location = context.locate(drop.name());
    CatalogEntry entry = context.catalog().entry(location);
    if (entry == null) {
      if (drop.ifExists()) {
        return Applied.withoutEffect(context.state());
      }
      throw context.state().path().notFound(drop.name().parts(), Origin.NONE, List.of()).raise();
    }
    if (entry instanceof UnknownRelation unknown) {
      return dropUnknown(drop, location, unknown);
    }
    if (entry instanceof Table && drop.isView()) {
      throw Context.failure(
          "WRONG_COMMAND_FOR_OBJECT_TYPE", location + " is a table. Use DROP TABLE.");
    }
    Effect effect =
        entry instanceof Table table
            ? new Effect.DropTables(Lists.immutable.of(table))
            : Effect.NONE;
    return context.with(effect, context.catalog().without(location));
  }

  /**
   * Whatever stood there is gone afterwards, unless the drop may have failed or hit something else.
   */
  private Applied dropUnknown(
      TableStatement.Drop drop, Location location, UnknownRelation unknown) {
    Location behind = context.state().path().persistent(drop.name().parts());
    boolean hidesAnother = !behind.equals(location) && context.catalog().entry(behind) != null;
    Fault declined = unknown.decline(location, drop.name().origin());
    if (hidesAnother || (drop.isView() && unknown.mayBeTable())) {
      throw declined.raise();
    }
    SessionState next = context.state().with(context.catalog().without(location));
    if (!drop.ifExists()) {
      throw new Declined(declined, next);
    }
    return Applied.withoutEffect(next);
  }

  private Applied rename(TableStatement.Rename rename) {
    context.schemaOf(rename.name());
    CatalogEntry entry = context.existing(rename.name());
    Location from = context.locate(rename.name());
    if (entry instanceof Table && rename.isView()) {
      throw Context.failure(
          "EXPECT_VIEW_NOT_TABLE.USE_ALTER_TABLE", from + " is a table. Use ALTER TABLE.");
    }
    if (entry instanceof ViewDefinition && !rename.isView() && !from.isTemporary()) {
      throw Context.failure(
          "EXPECT_TABLE_NOT_VIEW.USE_ALTER_VIEW", from + " is a view. Use ALTER VIEW.");
    }
    Location to = destination(from, rename.newName());
    if (context.at(to, rename.newName()) != null) {
      throw Context.alreadyExists(to);
    }
    InMemoryCatalog rest = context.catalog().without(from);
    if (entry instanceof Table table) {
      Table renamed = table.withName(to.qualified());
      return context.with(new Effect.AlterTable(table, renamed), rest.with(to, renamed));
    }
    // A plan goes on showing a temporary view under its first name.
    ViewDefinition view = (ViewDefinition) entry;
    return context.with(
        Effect.NONE, rest.with(to, from.isTemporary() ? view : view.withName(to.qualified())));
  }

  private Location destination(Location from, QualifiedName newName) {
    Location to =
        new Location(from.namespace(), context.settings().nameKey(newName.parts().getLast()));
    if (newName.parts().size() > 1 && from.namespace().equals(Catalog.TEMPORARY)) {
      throw Context.failure(
          "RENAME_TEMP_VIEW_WITH_DATABASE", "A temporary view belongs to no database.");
    }
    if (newName.parts().size() > 1 && !context.place(newName).equals(to)) {
      throw Context.failure(
          "RENAME_TABLE_SOURCE_DESTINATION_DATABASE_MISMATCH",
          "RENAME cannot move " + from + " to another database.");
    }
    if (!from.isTemporary()) {
      context.requireRoom(to);
    }
    return to;
  }
}
