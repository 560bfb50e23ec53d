package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.NEAREST_BY_JOIN__CROSS_JOIN_NOT_ENABLED;
import static dev.touchstone.error.Condition.NEAREST_BY_JOIN__NUM_RESULTS_OUT_OF_RANGE;
import static dev.touchstone.error.Condition.NEAREST_BY_JOIN__UNSUPPORTED_JOIN_TYPE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__LATERAL_JOIN_NEAREST_BY;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.plan.join.NearestByJoin;
import dev.touchstone.tree.Origin;

/** Reads the end of a join, as in {@code APPROX NEAREST 3 BY DISTANCE abs(a - b)}. */
final class NearestParser {
  private static final int MOST = 100_000;

  private NearestParser() {}

  static boolean isHere(Cursor in) {
    return (in.at("APPROX") || in.at("EXACT"))
        && in.at(1, "NEAREST")
        && in.settings().has(Capability.NEAREST_JOINS);
  }

  static Plan join(Cursor in, int start, Plan left, Plan right, JoinType type, boolean isLateral) {
    boolean isApproximate = in.at("APPROX");
    in.skip(2);
    String count = "1";
    if (in.at(Token.INTEGER)) {
      count = in.text();
      in.skip(1);
    }
    in.expect(Token.BY);
    boolean isByDistance = in.accept("DISTANCE");
    if (!isByDistance) {
      in.expect("SIMILARITY");
    }
    Expression rank = ExpressionParser.expression(in);
    Origin origin = in.from(start);
    int rows = (int) Math.min(Double.parseDouble(count), MOST + 1);
    if (isLateral) {
      in.report(UNSUPPORTED_FEATURE__LATERAL_JOIN_NEAREST_BY, origin);
    } else if (type != JoinType.INNER && type != JoinType.LEFT_OUTER) {
      in.report(
          NEAREST_BY_JOIN__UNSUPPORTED_JOIN_TYPE,
          origin,
          type.name().replace('_', ' '),
          "'INNER', 'LEFT OUTER'");
    } else if (rows < 1 || rows > MOST) {
      in.report(NEAREST_BY_JOIN__NUM_RESULTS_OUT_OF_RANGE, origin, count, 1, MOST);
    }
    if (!in.settings().get(SqlConf.CROSS_JOINS)) {
      in.report(NEAREST_BY_JOIN__CROSS_JOIN_NOT_ENABLED, origin);
    }
    return NearestByJoin.of(
        left,
        right,
        type,
        new NearestByJoin.Search(isApproximate, rows, isByDistance),
        rank,
        origin);
  }
}
