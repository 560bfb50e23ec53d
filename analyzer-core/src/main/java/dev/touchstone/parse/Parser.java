package dev.touchstone.parse;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.command.CommandParser;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Reading;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.plan.Plan;
import dev.touchstone.statement.Query;
import dev.touchstone.statement.Statement;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructType;

/** Parses Spark SQL. Each method throws a {@link FaultException} for text that it does not take. */
public final class Parser {
  private Parser() {}

  public static Statement parse(String sql, Settings settings) {
    return Reading.of(sql, settings, Parser::statement);
  }

  /** A query alone, such as a view's text. */
  public static Plan query(String sql, Settings settings) {
    return Reading.of(sql, settings, QueryParser::query);
  }

  public static Expression expression(String sql, Settings settings) {
    return Reading.of(sql, settings, ExpressionParser::expression);
  }

  public static DataType dataType(String text, Settings settings) {
    return Reading.of(text, settings, TypeParser::dataType);
  }

  /** A list of columns, such as {@code a INT, b STRING}. */
  public static StructType schema(String text, Settings settings) {
    return Reading.of(text, settings, in -> new StructType(in.list(() -> TypeParser.field(in))));
  }

  private static Statement statement(Cursor in) {
    if (in.at(Token.END_OF_INPUT)) {
      throw Fault.parse("PARSE_EMPTY_STATEMENT", "The statement is empty.", in.here()).raise();
    }
    if (QueryParser.startsQuery(in) && !changesTable(in)) {
      return new Query(QueryParser.query(in));
    }
    return CommandParser.parse(in, Parser::statement);
  }

  /** WITH and FROM may also lead up to an INSERT or its like. */
  private static boolean changesTable(Cursor in) {
    if (!in.at(Token.WITH) && !in.at(Token.FROM)) {
      return false;
    }
    int ahead = 1;
    while (in.peek(ahead) != Token.END_OF_INPUT && in.peek(ahead) != Token.SELECT) {
      if (startsChange(in, ahead)) {
        return true;
      }
      ahead = in.afterGroup(ahead);
    }
    return false;
  }

  private static boolean startsChange(Cursor in, int ahead) {
    if (in.at(ahead, "INSERT") || in.at(ahead, "MERGE")) {
      return in.at(ahead + 1, "INTO") || in.at(ahead + 1, "OVERWRITE") || in.at(ahead + 1, "WITH");
    }
    boolean followsDefinition = in.at(Token.WITH) && in.peek(ahead - 1) == Token.RIGHT_PAREN;
    return followsDefinition && (in.at(ahead, "UPDATE") || in.at(ahead, "DELETE"));
  }
}
