package dev.touchstone.engine.jdbc;

import dev.touchstone.config.Settings;
import dev.touchstone.parse.Parser;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.statement.Query;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.statement.ViewStatement;
import dev.touchstone.syntax.QueryTree;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.ImmutableList;

/** Finds every name in a FROM, even a CTE's: another dialect may scope those differently. */
final class TablesRead {
  private TablesRead() {}

  /** The names' parts. It throws the parser's fault if there is one. */
  static Stream<ImmutableList<String>> by(String sql) {
    return queryOf(Parser.parse(sql, Settings.DEFAULTS)).stream()
        .flatMap(query -> new QueryTree(query).nodes(UnresolvedRelation.class).stream())
        .map(UnresolvedRelation::nameParts);
  }

  /** The query in a statement of one of the kinds that are sent. */
  private static Optional<Plan> queryOf(Statement statement) {
    if (statement instanceof TableStatement.Create table) {
      return table.query();
    }
    if (statement instanceof ViewStatement.Create view) {
      return Optional.of(view.inPlace());
    }
    if (statement instanceof RowStatement.Insert insert) {
      return Optional.of(insert.query());
    }
    return statement instanceof Query query ? Optional.of(query.plan()) : Optional.empty();
  }
}
