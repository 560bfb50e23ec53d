package dev.touchstone.syntax;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The query with which a statement ends.
 *
 * @param head what precedes it, such as {@code CREATE VIEW v AS}; empty for a plain query
 */
public record EmbeddedQuery(String head, QueryTree tree) {
  private static final Pattern START =
      Pattern.compile("(?:\\(\\s*)*\\b(?:SELECT|WITH|VALUES)\\b|^", Pattern.CASE_INSENSITIVE);

  /** The longest ending of the statement that parses as a query. */
  public static Optional<EmbeddedQuery> in(String statement) {
    return START
        .matcher(statement)
        .results()
        .flatMap(start -> at(statement, start.start()).stream())
        .findFirst();
  }

  private static Optional<EmbeddedQuery> at(String statement, int start) {
    return QueryTree.parse(statement.substring(start))
        .map(tree -> new EmbeddedQuery(statement.substring(0, start), tree));
  }

  /** The statement, with another query in this one's place. */
  public Optional<String> with(QueryTree other) {
    return other.sql().map(head::concat);
  }
}
