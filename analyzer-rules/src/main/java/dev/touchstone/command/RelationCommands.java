package dev.touchstone.command;

import static dev.touchstone.error.Condition.RENAME_TABLE_SOURCE_DESTINATION_DATABASE_MISMATCH;
import static dev.touchstone.error.Condition.RENAME_TEMP_VIEW_WITH_DATABASE;
import static dev.touchstone.error.Condition.WRONG_COMMAND_FOR_OBJECT_TYPE;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.InMemoryCatalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.UnknownRelation;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.tree.Origin;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** DROP and RENAME, which serve tables and views alike. */
record RelationCommands(Context context) {

  Applied drop(TableStatement.Drop drop) {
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
      throw Refusals.failure(
          WRONG_COMMAND_FOR_OBJECT_TYPE,
          "DROP VIEW",
          "VIEW or METRIC_VIEW",
          location.toString(),
          "MANAGED",
          "DROP TABLE");
    }
    if (entry instanceof ViewDefinition
        && !drop.isView()
        && !location.isTemporary()
        && !context.settings().has(Capability.DROP_TABLE_OF_VIEWS)) {
      throw Refusals.failure(
          WRONG_COMMAND_FOR_OBJECT_TYPE,
          "DROP TABLE",
          "EXTERNAL or MANAGED",
          location.toString(),
          "VIEW",
          "DROP VIEW");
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

  Applied rename(TableStatement.Rename rename) {
    context.schemaOf(rename.name());
    CatalogEntry entry = context.existing(rename.name());
    Location from = context.locate(rename.name());
    if (entry instanceof Table && rename.isView()) {
      throw Refusals.notAView(rename.name(), true);
    }
    if (entry instanceof ViewDefinition && !rename.isView() && !from.isTemporary()) {
      throw Refusals.notATable(rename.name(), true);
    }
    Location to = destination(from, rename.newName());
    if (context.at(to, rename.newName()) != null) {
      throw Refusals.alreadyExists(to);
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
    if (newName.parts().size() > 1) {
      boolean isLocal = from.namespace().equals(Catalog.TEMPORARY);
      ImmutableList<String> database =
          isLocal ? context.catalog().currentNamespace() : from.namespace();
      if (!context.place(newName).namespace().equals(database)) {
        throw Refusals.failure(
            RENAME_TABLE_SOURCE_DESTINATION_DATABASE_MISMATCH,
            database.getLast(),
            context.place(newName).namespace().getLast(),
            from);
      }
      if (isLocal) {
        throw Refusals.failure(
            RENAME_TEMP_VIEW_WITH_DATABASE, from.name(), newName.toString(), database.getLast());
      }
    }
    if (!from.isTemporary()) {
      context.requireRoom(to);
    }
    return to;
  }
}
