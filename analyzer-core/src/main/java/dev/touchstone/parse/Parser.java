package dev.touchstone.parse;

import static dev.touchstone.error.Condition.PARSE_EMPTY_STATEMENT;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.command.Clauses;
import dev.touchstone.parse.command.CommandParser;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.routine.CursorParser;
import dev.touchstone.parse.routine.FunctionParser;
import dev.touchstone.parse.routine.ScriptParser;
import dev.touchstone.parse.routine.VariableParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.parse.token.NameFolder;
import dev.touchstone.parse.token.Reading;
import dev.touchstone.parse.token.Recovered;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.plan.Plan;
import dev.touchstone.statement.Query;
import dev.touchstone.statement.Script;
import dev.touchstone.statement.Statement;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructType;
import java.util.function.Function;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** Parses Spark SQL. Each method throws a {@link FaultException} for text that it does not take. */
public final class Parser {
  private Parser() {}

  public static Statement parse(String sql, Settings settings) {
    return parse(sql, settings, null);
  }

  /** As {@link #parse(String, Settings)}, with what computes the names in IDENTIFIER. */
  public static Statement parse(String sql, Settings settings, @Nullable NameFolder names) {
    return Reading.of(sql, settings, in -> statement(in.folding(names)));
  }

  /** Reads a statement with values for its markers, and past its syntax errors. */
  public static Recovered<Statement> tolerant(
      String sql, Settings settings, MarkerValues markers, @Nullable NameFolder names) {
    return Reading.tolerant(sql, settings, markers, in -> statement(in.folding(names)));
  }

  /** Reads a part of a script. It is tolerant if it is given the values of markers. */
  public static Recovered<Statement> part(
      String sql,
      Script.Syntax syntax,
      Settings settings,
      @Nullable MarkerValues markers,
      NameFolder names) {
    Function<Cursor, Statement> rule =
        in -> ScriptParser.part(in.folding(names), syntax, Parser::statement);
    return markers == null
        ? new Recovered<>(Reading.of(sql, settings, rule), Lists.immutable.empty())
        : Reading.tolerant(sql, settings, markers, rule);
  }

  /**
   * The query with which a text begins, as Spark reads it under {@link
   * SqlConf#VIEWS_MAY_END_EARLY}.
   */
  public static Statement leadingQuery(String sql, Settings settings, NameFolder names) {
    return Reading.of(
        sql,
        settings,
        in -> {
          Plan query = QueryParser.query(in.folding(names).inView(""));
          Clauses.skipToEnd(in);
          return new Query(query);
        });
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
      throw Fault.parse(PARSE_EMPTY_STATEMENT, in.here()).raise();
    }
    if (QueryParser.isQuery(in)) {
      return new Query(QueryParser.query(in));
    }
    Statement routine = ScriptParser.parse(in);
    routine = routine != null ? routine : CursorParser.parse(in);
    routine = routine != null ? routine : VariableParser.parse(in);
    routine = routine != null ? routine : FunctionParser.parse(in);
    return routine != null
        ? routine
        : PlatformStatements.read(in, own -> CommandParser.parse(own, Parser::statement));
  }
}
