package dev.touchstone.command;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Contents;
import dev.touchstone.catalog.InMemoryCatalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.catalog.UnknownRelation;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.ParsedQuery;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.rule.write.ColumnLists;
import dev.touchstone.scope.Ids;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.Collation;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.List;
import java.util.Optional;
import org.eclipse.collections.api.list.ListIterable;
import org.jspecify.annotations.Nullable;

/** What a command is checked against, and the look-ups that commands share. */
public record Context(SessionState state, QueryAnalyzer analyzer) {
  public InMemoryCatalog catalog() {
    return state.catalog();
  }

  public Settings settings() {
    return state.settings();
  }

  public boolean isLenient() {
    return catalog().isLenient();
  }

  public Ids ids() {
    return analyzer.ids();
  }

  public Plan resolve(Plan parsed) {
    return analyzer.resolve(parsed, state);
  }

  /** Where a name leads, whether or not something is there. */
  public Location locate(QualifiedName name) {
    Location location = state.path().locate(name.parts());
    state.path().requireValid(location.namespace());
    return location;
  }

  /** Where a new table or permanent view of this name would be. */
  public Location place(QualifiedName name) {
    Location location = state.path().persistent(name.parts());
    state.path().requireValid(location.namespace());
    return location;
  }

  /** The table or the view at a location. It declines one that bears a mark. */
  public @Nullable CatalogEntry at(Location location, QualifiedName name) {
    CatalogEntry entry = catalog().entry(location);
    if (entry instanceof UnknownRelation unknown) {
      throw unknown.decline(location, name.origin()).raise();
    }
    return entry;
  }

  /** The table or the view of this name. */
  public CatalogEntry existing(QualifiedName name) {
    CatalogEntry entry = at(locate(name), name);
    if (entry == null) {
      throw state.path().notFound(name.parts(), name.origin(), List.of()).raise();
    }
    return entry;
  }

  public Table table(QualifiedName name) {
    CatalogEntry entry = existing(name);
    if (entry instanceof Table table) {
      return table;
    }
    if (((ParsedQuery) ((ViewDefinition) entry).body()).plan() instanceof Relation) {
      throw Fault.unsupported(Feature.CHANGE_VIEW_OF_FILES, name.origin()).raise();
    }
    throw Refusals.notATable(name, false);
  }

  public ViewDefinition view(QualifiedName name) {
    if (existing(name) instanceof ViewDefinition view) {
      return view;
    }
    throw Refusals.notAView(name, false);
  }

  /** Spark analyzes a view whenever a command names it, so one whose tables are gone fails. */
  public StructType schemaOf(QualifiedName name) {
    return existing(name) instanceof Table table
        ? table.schema()
        : declaredSchema(resolve(UnresolvedRelation.of(name.parts(), name.origin())));
  }

  /** Throws unless a table or a permanent view can be made here. */
  public void requireRoom(Location location) {
    if (isLenient()) {
      return;
    }
    Refusals.requireValidName(location.name());
    if (location.isTemporary() || !catalog().hasNamespace(location.namespace())) {
      throw Refusals.noSuchDatabase(location.namespace());
    }
  }

  /** Throws the fault unless the catalog is lenient, and so takes files and partitions to exist. */
  public void requireLenient(Fault fault) {
    if (!isLenient()) {
      throw fault.raise();
    }
  }

  public TableFormat format(Table table) {
    return TableFormat.of(table, settings());
  }

  /** Throws the fault unless the format that serves the table has the capability. */
  public void require(Table table, TableFormat.Capability capability, Fault fault) {
    if (!format(table).can(capability)) {
      throw fault.raise();
    }
  }

  public void requireDistinct(ListIterable<String> names) {
    new ColumnLists(settings()).requireDistinct(names);
  }

  public @Nullable StructField field(ListIterable<StructField> fields, String name) {
    return new ColumnLists(settings()).field(fields, name);
  }

  /** The column that a command names. */
  public StructField column(ListIterable<StructField> fields, String name, Origin origin) {
    return new ColumnLists(settings()).column(fields, name, origin);
  }

  /** An effect that leaves a table of the catalog with other contents. */
  public Applied with(Effect effect, Table table, Contents contents) {
    return with(effect, catalog().with(placeOf(table), table.withContents(contents)));
  }

  public Location placeOf(Table table) {
    return place(new QualifiedName(table.name(), Origin.NONE));
  }

  public Applied with(Effect effect, InMemoryCatalog changed) {
    return new Applied(effect, state.with(changed));
  }

  /** A query's schema, with CHAR and VARCHAR where it passes such columns on. */
  public static StructType declaredSchema(Plan resolved) {
    return new StructType(
        resolved
            .output()
            .collect(
                column ->
                    new StructField(
                        column.name(),
                        column.metadata().declaredType().orElse(column.dataType()),
                        column.nullable())));
  }

  /** The default collation of a new table or view: its own, or else its database's. */
  public CollationDefaults collationAt(Location location, Optional<Collation> own) {
    return new CollationDefaults(
        own.orElse(catalog().defaultCollation(location.namespace())), settings());
  }

  /**
   * Whether a script is checked, and not run. A session that stands for tables whose rows it lacks
   * cannot run one.
   */
  public boolean checksScripts() {
    return analyzer().isTolerant() || (isLenient() && analyzer().rows() == RowStore.NONE);
  }
}
