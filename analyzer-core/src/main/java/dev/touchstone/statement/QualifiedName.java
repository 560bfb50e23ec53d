package dev.touchstone.statement;

import dev.touchstone.error.Quotable;
import dev.touchstone.error.Quote;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.api.list.ImmutableList;

/** The name of a table, a view or a database, as a command writes it. */
public record QualifiedName(ImmutableList<String> parts, Origin origin) implements Quotable {
  @Override
  public String toString() {
    return Identifiers.dotted(parts);
  }

  @Override
  public Quote quote() {
    return Quote.name(parts);
  }
}
