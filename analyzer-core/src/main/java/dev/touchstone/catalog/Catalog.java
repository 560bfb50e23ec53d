package dev.touchstone.catalog;

import org.eclipse.collections.api.list.ImmutableList;

/** What names of relations are looked up in. */
public interface Catalog {
  /** The catalog and the database in which unqualified names are looked up. */
  ImmutableList<String> currentNamespace();
}
