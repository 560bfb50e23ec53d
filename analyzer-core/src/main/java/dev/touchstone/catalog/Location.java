package dev.touchstone.catalog;

import dev.touchstone.error.Quotable;
import dev.touchstone.error.Quote;
import dev.touchstone.tree.Identifiers;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Where an entry is kept. Unless names are case-sensitive, all parts are in lower case. */
public record Location(ImmutableList<String> namespace, String name) implements Quotable {
  public boolean isTemporary() {
    return namespace.equals(Catalog.TEMPORARY) || namespace.equals(Catalog.GLOBAL_TEMPORARY);
  }

  /** The name as a plan shows it. */
  public ImmutableList<String> qualified() {
    if (namespace.equals(Catalog.TEMPORARY)) {
      return Lists.immutable.of(name);
    }
    return (isTemporary() ? namespace.drop(1) : namespace).newWith(name);
  }

  @Override
  public String toString() {
    return Identifiers.dotted(qualified());
  }

  @Override
  public Quote quote() {
    return Quote.name(qualified());
  }
}
