package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.CANNOT_USE_MULTI_ALIASES_IN_WATERMARK_CLAUSE;
import static dev.touchstone.error.Condition.INTERNAL_ERROR;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.MultiAlias;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedEventTimeWatermark;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.value.CalendarInterval;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Reads the clauses of streams in FROM: STREAM, IDENTIFIED BY and WATERMARK. */
final class StreamParser {
  private static final long DAYS_PER_MONTH = 31;

  private StreamParser() {}

  /**
   * Whether STREAM stands here, and is not itself a table. In {@code stream AS s} Spark streams a
   * table named AS.
   */
  static boolean isHere(Cursor in) {
    if (!in.at("STREAM") || !in.settings().has(Capability.STREAMS)) {
      return false;
    }
    int first = in.peek(1) == Token.LEFT_PAREN ? 2 : 1;
    int last = first;
    while (in.peek(last + 1) == Token.DOT) {
      last += 2;
    }
    if (in.peek(last + 1) == Token.LEFT_PAREN) {
      return in.peek(first).isName() && in.settings().has(Capability.STREAMS_OF_FUNCTIONS);
    }
    return first == 2
        ? in.peek(last).isName() && in.peek(last + 1) == Token.RIGHT_PAREN
        : in.peek(1).isTableAlias() && !Lookahead.startsClause(in, 1);
  }

  static Optional<String> sourceName(Cursor in, int start, boolean isStream) {
    if (!in.settings().has(Capability.NAMED_STREAMS) || !in.accept("IDENTIFIED", "BY")) {
      return Optional.empty();
    }
    String name = Names.declared(in);
    if (!isStream) {
      in.report(_LEGACY_ERROR_TEMP_0035, in.from(start), "Only a stream takes IDENTIFIED BY.");
    }
    return Optional.of(name);
  }

  /** What puts a plan under the watermark that stands here, if one does. */
  static UnaryOperator<Plan> watermark(Cursor in) {
    Grammar.accept(Grammar.Place.AROUND_ALIAS, in);
    if (!atWatermark(in)) {
      return UnaryOperator.identity();
    }
    int start = in.start();
    in.skip(1);
    Expression time = time(in);
    in.expect("DELAY", "OF");
    long delay = millis(in);
    Origin origin = in.from(start);
    return plan -> UnresolvedEventTimeWatermark.of(time, delay, plan, origin);
  }

  /** Without DELAY OF the word is an alias. */
  private static boolean atWatermark(Cursor in) {
    if (!in.at("WATERMARK") || !in.settings().has(Capability.STREAMS)) {
      return false;
    }
    int ahead = 1;
    while (!endsRelation(in.peek(ahead)) && !atDelay(in, ahead)) {
      ahead = in.afterGroup(ahead);
    }
    return atDelay(in, ahead);
  }

  private static boolean endsRelation(Token token) {
    return switch (token) {
      case END_OF_INPUT, RIGHT_PAREN, COMMA, JOIN, FROM -> true;
      default -> false;
    };
  }

  private static boolean atDelay(Cursor in, int ahead) {
    return in.at(ahead, "DELAY") && in.at(ahead + 1, "OF");
  }

  private static Expression time(Cursor in) {
    int start = in.start();
    Expression value = ExpressionParser.expression(in);
    Expression time = atDelay(in, 0) ? value : ExpressionParser.alias(in, start, value);
    if (time instanceof MultiAlias) {
      in.report(CANNOT_USE_MULTI_ALIASES_IN_WATERMARK_CLAUSE, time.origin());
    }
    return time instanceof UnresolvedAlias || time instanceof UnresolvedStar
        ? time
        : UnresolvedAlias.unnamed(time);
  }

  private static long millis(Cursor in) {
    if (!in.at(Token.INTERVAL) || !IntervalParser.startsUnits(in, 1)) {
      throw in.syntaxError("an interval with its unit");
    }
    if (!(IntervalParser.interval(in) instanceof Literal literal) || literal.value() == null) {
      return 0;
    }
    CalendarInterval delay =
        literal.value() instanceof Number amount
            ? CalendarInterval.of(amount.longValue(), (IntervalType) literal.dataType())
            : (CalendarInterval) literal.value();
    long millis =
        Duration.ofDays(delay.months() * DAYS_PER_MONTH + delay.days())
            .plus(delay.microseconds(), ChronoUnit.MICROS)
            .toMillis();
    if (millis < 0) {
      in.report(INTERNAL_ERROR, literal.origin(), "The delay of a watermark cannot be negative.");
    }
    return millis;
  }
}
