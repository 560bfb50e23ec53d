package dev.touchstone.command;

import static dev.touchstone.error.Condition.CATALOG_NOT_FOUND;
import static dev.touchstone.error.Condition.NESTED_DATABASE_UNSUPPORTED_BY_V1_SESSION_CATALOG;
import static dev.touchstone.error.Condition.RESERVED_DATABASE_NAME;
import static dev.touchstone.error.Condition.SCHEMA_ALREADY_EXISTS;
import static dev.touchstone.error.Condition.SCHEMA_NOT_EMPTY;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__DROP_DATABASE;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1068;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.InMemoryCatalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.UnknownRelation;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.statement.DatabaseStatement;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.Collation;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** CREATE DATABASE, DROP DATABASE and USE. In a lenient catalog every database exists. */
final class DatabaseCommands {
  private final SessionState state;
  private final InMemoryCatalog catalog;

  DatabaseCommands(SessionState state) {
    this.state = state;
    this.catalog = state.catalog();
  }

  Applied apply(DatabaseStatement statement) {
    ImmutableList<String> namespace = state.path().namespaceOf(statement.name().parts());
    if (statement instanceof DatabaseStatement.Create create) {
      InMemoryCatalog made = create(namespace, create.ifNotExists());
      return changed(
          catalog.hasNamespace(namespace)
              ? made
              : made.withDefaultCollation(namespace, create.collation().orElse(Collation.BINARY)));
    }
    if (statement instanceof DatabaseStatement.SetDefaultCollation set) {
      requireExisting(namespace);
      return changed(catalog.withDefaultCollation(namespace, set.collation()));
    }
    if (statement instanceof DatabaseStatement.Drop drop) {
      return drop(namespace, drop);
    }
    if (statement instanceof DatabaseStatement.Use) {
      return changed(use(namespace));
    }
    if (statement instanceof DatabaseStatement.UseCatalog use) {
      return changed(useCatalog(use));
    }
    boolean listsViews = ((DatabaseStatement.Inspect) statement).listsViews();
    if (!listsViews || !namespace.equals(Catalog.GLOBAL_TEMPORARY)) {
      requireOneLevel(namespace, statement.name());
      requireExisting(namespace);
    }
    return changed(catalog);
  }

  private InMemoryCatalog create(ImmutableList<String> namespace, boolean ifNotExists) {
    if (namespace.size() < 2) {
      throw Fault.unsupported(Feature.DATABASE_NAMED_AS_CATALOG, Origin.NONE).raise();
    }
    state.path().requireValid(namespace);
    if (namespace.equals(Catalog.GLOBAL_TEMPORARY)) {
      throw Refusals.failure(RESERVED_DATABASE_NAME, Quote.id("global_temp"));
    }
    if (!catalog.isLenient()) {
      Refusals.requireValidName(namespace.getLast());
      if (catalog.hasNamespace(namespace) && !ifNotExists) {
        throw Refusals.failure(SCHEMA_ALREADY_EXISTS, Quote.name(namespace.getLast()));
      }
    }
    return catalog.withNamespace(namespace);
  }

  private Applied drop(ImmutableList<String> namespace, DatabaseStatement.Drop drop) {
    if (namespace.size() > 2 && !catalog.isLenient()) {
      throw Refusals.failure(
          NESTED_DATABASE_UNSUPPORTED_BY_V1_SESSION_CATALOG, Quote.id(namespace.drop(1)));
    }
    requireOneLevel(namespace, drop.name());
    if (namespace.equals(Catalog.DEFAULT_NAMESPACE)) {
      throw Refusals.failure(UNSUPPORTED_FEATURE__DROP_DATABASE, Quote.id(namespace));
    }
    if (!exists(namespace) && drop.ifExists()) {
      return changed(catalog);
    }
    requireExisting(namespace);
    ImmutableList<CatalogEntry> entries =
        catalog.namesIn(namespace).collect(name -> catalog.entry(new Location(namespace, name)));
    ImmutableList<Location> functions =
        catalog.functionLocations().select(function -> function.namespace().equals(namespace));
    if ((entries.notEmpty() || functions.notEmpty()) && !drop.cascade()) {
      throw functions.isEmpty() && entries.allSatisfy(UnknownRelation.class::isInstance)
          ? Fault.unsupported(Feature.DROP_UNKNOWN_DATABASE, drop.name().origin()).raise()
          : Refusals.failure(SCHEMA_NOT_EMPTY, Quote.name(namespace.drop(1)));
    }
    return new Applied(
        new Effect.DropTables(entries.selectInstancesOf(Table.class)),
        state.with(
            functions.injectInto(
                catalog.withoutNamespace(namespace), InMemoryCatalog::withoutFunction)));
  }

  private InMemoryCatalog use(ImmutableList<String> namespace) {
    if (namespace.size() == 1) {
      return usingCatalog(namespace.getFirst());
    }
    if (namespace.equals(Catalog.GLOBAL_TEMPORARY)) {
      throw Refusals.failure(_LEGACY_ERROR_TEMP_1068, "global_temp");
    }
    requireExisting(namespace);
    return catalog.using(namespace);
  }

  private InMemoryCatalog useCatalog(DatabaseStatement.UseCatalog use) {
    String name = use.name().parts().getFirst();
    if (state.path().isSessionCatalog(name)) {
      return usingCatalog(Catalog.SESSION_CATALOG);
    }
    if (!catalog.isLenient()) {
      throw Fault.execution(
              CATALOG_NOT_FOUND, Quote.name(name), Quote.text("spark.sql.catalog." + name))
          .raise();
    }
    return usingCatalog(state.settings().nameKey(name));
  }

  /** Naming the current catalog keeps the current database. */
  private InMemoryCatalog usingCatalog(String name) {
    return name.equals(catalog.currentNamespace().getFirst())
        ? catalog
        : catalog.using(Lists.immutable.of(name, Catalog.DEFAULT_NAMESPACE.getLast()));
  }

  private void requireOneLevel(ImmutableList<String> namespace, QualifiedName name) {
    if (!state.path().isValid(namespace)) {
      throw Fault.unsupported(Feature.NESTED_DATABASE, name.origin()).raise();
    }
  }

  private boolean exists(ImmutableList<String> namespace) {
    boolean temporary =
        namespace.equals(Catalog.GLOBAL_TEMPORARY) || namespace.equals(Catalog.TEMPORARY);
    return !temporary && (catalog.isLenient() || catalog.hasNamespace(namespace));
  }

  private void requireExisting(ImmutableList<String> namespace) {
    if (!exists(namespace)) {
      throw Refusals.noSuchDatabase(namespace);
    }
  }

  private Applied changed(InMemoryCatalog next) {
    return Applied.withoutEffect(state.with(next));
  }
}
