package dev.touchstone.engine.jdbc;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.parse.Parser;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.syntax.QueryTree;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.ImmutableList;

/** Finds every name in a FROM, even a CTE's: another dialect may scope those differently. */
final class TablesRead {
  private TablesRead() {}

  /** The names' parts. It throws the parser's fault if there is one. */
  static Stream<ImmutableList<String>> by(String sql) {
    return Parser.parse(sql, Settings.of(Dialect.LATEST)).queries().stream()
        .flatMap(query -> new QueryTree(query).nodes(UnresolvedRelation.class).stream())
        .map(UnresolvedRelation::nameParts);
  }
}
