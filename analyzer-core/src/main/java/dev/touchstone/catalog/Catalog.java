package dev.touchstone.catalog;

import dev.touchstone.expression.Routine;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** What names of relations are looked up in. A namespace is a catalog's name, then a database's. */
public interface Catalog {
  /** The name of Spark's own catalog. */
  String SESSION_CATALOG = "spark_catalog";

  ImmutableList<String> DEFAULT_NAMESPACE = Lists.immutable.of(SESSION_CATALOG, "default");
  ImmutableList<String> TEMPORARY = Lists.immutable.of("system", "session");
  ImmutableList<String> GLOBAL_TEMPORARY = Lists.immutable.of(SESSION_CATALOG, "global_temp");

  /** The namespace in which unqualified names are looked up. */
  ImmutableList<String> currentNamespace();

  @Nullable CatalogEntry entry(Location location);

  boolean hasNamespace(ImmutableList<String> namespace);

  /** The namespaces, in no stated order. */
  ImmutableList<ImmutableList<String>> namespaces();

  /** The names in a namespace, in no stated order. */
  ImmutableList<String> namesIn(ImmutableList<String> namespace);

  /** The names of a namespace among which to suggest one for a name that it lacks. */
  default ImmutableList<String> candidatesFor(Location missing) {
    return namesIn(missing.namespace());
  }

  /**
   * The function that a user declared under a name, which is in lower case and has no qualifier.
   */
  @Nullable Routine function(String name);

  /** The names of the functions that a user declared, in no stated order. */
  ImmutableList<String> functionNames();

  /** The function that CREATE FUNCTION has made at a location. */
  default @Nullable UserFunction functionAt(Location location) {
    return null;
  }

  /** Where there are such functions, in no stated order. */
  default ImmutableList<Location> functionLocations() {
    return Lists.immutable.empty();
  }

  /** False only if there are none. It costs nothing, so each call can ask. */
  default boolean hasFunctions() {
    return functionLocations().notEmpty();
  }

  default VariableScopes variables() {
    return VariableScopes.NONE;
  }

  /** Whether a table that needs a plug-in, or another catalog, is taken as a plain one. */
  boolean isLenient();
}
