package dev.touchstone.parse;

import dev.touchstone.config.Settings;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.command.CommandParser;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.statement.Query;
import dev.touchstone.statement.Statement;

/** Reads statements. */
public final class Parser {
  private Parser() {}

  public static Statement parse(String sql, Settings settings) {
    Cursor in = new Cursor(sql, settings);
    return QueryParser.startsQuery(in)
        ? new Query(new QueryParser(in).query())
        : CommandParser.parse(in);
  }

  public static Expression expression(String sql, Settings settings) {
    return new QueryParser(new Cursor(sql, settings)).expression();
  }
}
