package dev.touchstone.catalog;

import dev.touchstone.config.Settings;
import dev.touchstone.type.StructType;
import org.eclipse.collections.api.factory.Sets;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.set.ImmutableSet;

/**
 * A view, with the namespace and the settings that it was made under.
 *
 * @param name the catalog, the database and the view; for a temporary view, its name alone
 * @param schema the view's columns, CHAR and VARCHAR included
 * @param queryColumns what the query called those columns when the view was made
 */
public record ViewDefinition(
    ImmutableList<String> name,
    Body body,
    StructType schema,
    ImmutableList<String> queryColumns,
    SchemaMode mode,
    ImmutableList<String> namespace,
    Settings settings,
    Referred referred)
    implements CatalogEntry {
  /**
   * The view's query, parsed once. Plans know the catalog, so the catalog cannot name their type.
   */
  public interface Body {

    /** The names of relations in the query, once for each use. */
    ImmutableList<ImmutableList<String>> relations();

    /** How many plans and expressions the query has. */
    long nodes();
  }

  /** The names of the temporary objects that the query can see. It never sees a later one. */
  public record Referred(
      ImmutableSet<String> views, ImmutableSet<String> functions, ImmutableSet<String> variables) {
    public static final Referred NOTHING =
        new Referred(Sets.immutable.empty(), Sets.immutable.empty(), Sets.immutable.empty());
  }

  /** What happens when the query's columns change under the view. */
  public enum SchemaMode {
    /** They are cast to the view's types, if no value can be lost. */
    BINDING,
    /** They are cast to the view's types. */
    COMPENSATION,
    /** The view takes their types. */
    TYPE_EVOLUTION,
    /** The view takes them as they are. */
    EVOLUTION
  }

  public boolean isTemporary() {
    return name.size() < 3;
  }

  public ViewDefinition withName(ImmutableList<String> newName) {
    return new ViewDefinition(
        newName, body, schema, queryColumns, mode, namespace, settings, referred);
  }

  public ViewDefinition withMode(SchemaMode newMode) {
    return new ViewDefinition(
        name, body, schema, queryColumns, newMode, namespace, settings, referred);
  }
}
