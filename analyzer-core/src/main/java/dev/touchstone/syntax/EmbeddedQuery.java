package dev.touchstone.syntax;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.FaultException;
import dev.touchstone.parse.Parser;
import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.parse.token.Recovered;
import dev.touchstone.statement.Query;
import dev.touchstone.statement.Statement;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The query in a statement: the one with which it ends, the last of a script, the text of EXECUTE
 * IMMEDIATE, or the body of a function.
 *
 * @param writer makes the statement from a query's text, if that can stand there
 */
public record EmbeddedQuery(QueryTree tree, Function<String, Optional<String>> writer) {
  private static final Pattern START =
      Pattern.compile("(?i)(?:\\(\\s*)*\\b(?:SELECT|WITH|VALUES|FROM)\\b|^");
  private static final Pattern EXECUTION =
      Pattern.compile("(?is)(\\s*EXECUTE\\s+IMMEDIATE\\s+')([^'\\\\]*)('(?!').*)");
  private static final Pattern SCRIPT =
      Pattern.compile(
          "(?is)(\\s*BEGIN\\b[^;]*?|\\s*BEGIN\\b.*;[^;]*?)((?:\\(\\s*)*\\b(?:SELECT|WITH|VALUES|FROM)\\b[^;]*)((?:;\\s*END\\b[\\w\\s]*)+)");
  private static final Pattern FUNCTION =
      Pattern.compile("(?is)(\\s*CREATE\\b[\\w\\s]+\\bFUNCTION\\b.*?\\bRETURN\\s+)(.*)");
  private static final String SELECT = "SELECT ";

  public static Optional<EmbeddedQuery> in(String statement) {
    Matcher execution = EXECUTION.matcher(statement);
    if (execution.matches()) {
      return withMarkers(execution.group(2))
          .map(
              tree ->
                  new EmbeddedQuery(
                      tree,
                      sql ->
                          quotable(sql)
                              .map(text -> execution.group(1) + text + execution.group(3))));
    }
    Matcher script = SCRIPT.matcher(statement);
    if (script.matches()) {
      return between(script.group(1), script.group(2), script.group(3));
    }
    Matcher function = FUNCTION.matcher(statement);
    if (function.matches()) {
      return between(function.group(1), function.group(2), "")
          .or(() -> valueAfter(function.group(1), function.group(2)));
    }
    return START
        .matcher(statement)
        .results()
        .flatMap(
            start ->
                between(
                    statement.substring(0, start.start()), statement.substring(start.start()), "")
                    .stream())
        .findFirst();
  }

  /**
   * The text with double quotes for its strings, so that it needs no escapes inside single ones.
   */
  public static Optional<String> quotable(String sql) {
    return sql.contains("\"")
            || sql.contains("\\")
            || sql.contains("`")
            || sql.contains("--")
            || sql.matches("(?s).*[^\\s(,]''.*")
        ? Optional.empty()
        : Optional.of(sql.replace('\'', '"'));
  }

  private static Optional<EmbeddedQuery> between(String head, String query, String tail) {
    return QueryTree.parse(query)
        .map(tree -> new EmbeddedQuery(tree, sql -> Optional.of(head + sql + tail)));
  }

  /** An expression is edited as the query that selects it. */
  private static Optional<EmbeddedQuery> valueAfter(String head, String value) {
    return QueryTree.parse(SELECT + value)
        .map(
            tree ->
                new EmbeddedQuery(
                    tree,
                    sql ->
                        Optional.of(
                            head
                                + (sql.startsWith(SELECT)
                                    ? sql.substring(SELECT.length())
                                    : sql))));
  }

  private static Optional<QueryTree> withMarkers(String sql) {
    try {
      Recovered<Statement> read =
          Parser.tolerant(sql, Settings.of(Dialect.LATEST), MarkerValues.NONE, null);
      return read.errors().isEmpty() && read.result() instanceof Query query
          ? Optional.of(new QueryTree(query.plan()))
          : Optional.empty();
    } catch (FaultException e) {
      return Optional.empty();
    }
  }

  /** The statement, with another query in this one's place. It has pipes only if this one has. */
  public Optional<String> with(QueryTree other) {
    return (tree.hasPipes() ? other : other.withoutPipes()).sql().flatMap(writer);
  }
}
