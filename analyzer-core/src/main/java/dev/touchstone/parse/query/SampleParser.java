package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.INVALID_TABLESAMPLE_FRACTION;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__TABLESAMPLE_SYSTEM_REPEATABLE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__TABLESAMPLE_SYSTEM_SAMPLE_METHOD;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0014;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0015;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0016;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Markers;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Sample;
import dev.touchstone.tree.Origin;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;

/** Reads TABLESAMPLE. */
final class SampleParser {
  /** Spark lets a fraction stray this far outside its range. */
  private static final double TOLERANCE = 1e-6;

  private SampleParser() {}

  /** Reads the clause if it stands here, and returns what applies it to a relation. */
  static UnaryOperator<Plan> clause(Cursor in) {
    int start = in.start();
    if (!in.accept(Token.TABLESAMPLE)) {
      return UnaryOperator.identity();
    }
    boolean isSystem =
        in.settings().has(Capability.SAMPLING_METHODS)
            && !in.accept("BERNOULLI")
            && in.accept("SYSTEM");
    boolean isPercentage = in.at(Math.max(0, in.afterGroup(0) - 2), "PERCENT");
    in.open();
    if (isSystem && !isPercentage && !in.at(Token.RIGHT_PAREN)) {
      in.report(
          UNSUPPORTED_FEATURE__TABLESAMPLE_SYSTEM_SAMPLE_METHOD,
          in.here(),
          in.at("BUCKET") ? "BUCKET" : "ROWS");
    }
    if (!isPercentage && !in.at("BUCKET")) {
      return rows(in, start);
    }
    double fraction = in.at("BUCKET") ? bucket(in) : percentage(in) / 100;
    in.close();
    OptionalLong seed = seed(in);
    Origin origin = in.from(start);
    if (!(fraction >= -TOLERANCE && fraction <= 1 + TOLERANCE)) {
      in.report(INVALID_TABLESAMPLE_FRACTION, origin, fraction);
    }
    if (isSystem && seed.isPresent()) {
      in.report(UNSUPPORTED_FEATURE__TABLESAMPLE_SYSTEM_REPEATABLE, origin);
    }
    return plan -> Sample.of(fraction, seed, isSystem, plan, origin);
  }

  private static UnaryOperator<Plan> rows(Cursor in, int start) {
    if (in.at(Token.RIGHT_PAREN)) {
      in.close();
      seed(in);
      in.report(_LEGACY_ERROR_TEMP_0014, in.from(start));
      return UnaryOperator.identity();
    }
    int sizeStart = in.start();
    Expression count = in.twice(() -> ExpressionParser.expression(in));
    if (!in.accept("ROWS")) {
      Origin size = in.from(sizeStart);
      boolean isBytes = size.written().matches("(?i)[0-9]+[bkmg]");
      in.report(
          isBytes ? _LEGACY_ERROR_TEMP_0015 : _LEGACY_ERROR_TEMP_0016,
          size,
          isBytes ? "byteLengthLiteral" : size.written());
    }
    in.close();
    seed(in);
    Origin origin = in.from(start);
    return plan -> OrganizationParser.limit(count, plan, origin);
  }

  private static double percentage(Cursor statement) {
    boolean isNegative = statement.accept(Token.MINUS_SIGN);
    Cursor in =
        Markers.literal(
            statement,
            Markers.standsFor(statement, 0, Token.NUMBER) ? Token.NUMBER : Token.INTEGER);
    String text = in.text();
    if (!in.atPlainNumber()) {
      throw in.missingLiteral("a percentage");
    }
    in.skip(1);
    statement.expect("PERCENT");
    return isNegative ? -Double.parseDouble(text) : Double.parseDouble(text);
  }

  private static double bucket(Cursor in) {
    int start = in.start();
    in.expect("BUCKET");
    double numerator = TypeParser.integer(in);
    in.expect("OUT", "OF");
    int denominator = TypeParser.integer(in);
    if (in.accept(Token.ON)) {
      PrimaryParser.primary(in);
      in.report(_LEGACY_ERROR_TEMP_0015, in.from(start), "BUCKET x OUT OF y ON colname");
    }
    return numerator / denominator;
  }

  private static OptionalLong seed(Cursor in) {
    if (in.peek(1) != Token.LEFT_PAREN || !in.accept("REPEATABLE")) {
      return OptionalLong.empty();
    }
    in.open();
    if (!in.at(Token.INTEGER)) {
      throw in.missingLiteral("a seed");
    }
    long seed;
    try {
      seed = Long.parseLong(in.text());
    } catch (NumberFormatException e) {
      throw in.unsupported(Feature.LONG_SEED);
    }
    in.skip(1);
    in.close();
    return OptionalLong.of(seed);
  }
}
