package dev.touchstone.parse.query;

import dev.touchstone.expression.Expression;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.plan.Plan;
import java.util.function.UnaryOperator;

/** Reads queries. */
public final class QueryParser {
  private final Cursor in;

  public QueryParser(Cursor in) {
    this.in = in;
  }

  public Plan query() {
    throw in.unsupported("queries");
  }

  public Expression expression() {
    throw in.unsupported("queries");
  }

  public static boolean startsQuery(Cursor in) {
    return in.at("SELECT");
  }

  public UnaryOperator<Plan> ctes() {
    throw in.unsupported("queries");
  }

  public Plan fromClause() {
    throw in.unsupported("queries");
  }

  public Plan selectFrom(Plan from) {
    throw in.unsupported("queries");
  }

  public Plan relation() {
    throw in.unsupported("queries");
  }
}
