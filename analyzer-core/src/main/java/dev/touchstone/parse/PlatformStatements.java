package dev.touchstone.parse;

import static dev.touchstone.error.Condition.PARSE_SYNTAX_ERROR;

import dev.touchstone.error.FaultException;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.statement.Statement;
import java.util.function.Function;

/**
 * Lets the platforms read a command before Spark does. Of two syntax errors, the later one counts.
 */
final class PlatformStatements {
  /**
   * Spark declines a statement at its first word, and a platform's may share a few more with it.
   */
  private static final int SHARED_WORDS = 2;

  private PlatformStatements() {}

  static Statement read(Cursor in, Function<Cursor, Statement> spark) {
    int start = in.mark();
    FaultException error = null;
    int reached = start;
    for (Grammar grammar : Grammar.of(in)) {
      try {
        Statement statement = grammar.statement(in);
        if (statement != null) {
          return statement;
        }
      } catch (FaultException e) {
        if (!e.fault().is(PARSE_SYNTAX_ERROR)) {
          throw e;
        }
        if (in.mark() > reached) {
          error = e;
          reached = in.mark();
        }
      }
      in.reset(start);
    }
    if (error == null) {
      return spark.apply(in);
    }
    try {
      Statement statement = spark.apply(in);
      if (in.atEnd() || in.mark() >= reached) {
        return statement;
      }
    } catch (FaultException e) {
      if (in.mark() + (e.fault().is(PARSE_SYNTAX_ERROR) ? 0 : SHARED_WORDS) >= reached) {
        throw e;
      }
    }
    in.reset(reached);
    throw error;
  }
}
