package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.INVALID_TIME_TRAVEL_TIMESTAMP_FORMAT;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0056;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Gaps;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.RelationTimeTravel;
import dev.touchstone.tree.Trait;
import java.util.Optional;

/** Reads {@code VERSION AS OF}, {@code TIMESTAMP AS OF} and {@code @} after the name of a table. */
public final class TimeTravelParser {
  private static final int DIGITS_OF_A_TIME = 17;

  private TimeTravelParser() {}

  /** The table at the version that stands here, or as it is. */
  public static Plan after(Plan table, Cursor in) {
    if (in.at("@")
        && (in.settings().has(Capability.VERSION_SUFFIX)
            ? in.accept("@")
            : Grammar.accept(Grammar.Place.VERSION_SUFFIX, in))) {
      if (in.at(Token.INTEGER) && in.text().length() != DIGITS_OF_A_TIME) {
        in.report(INVALID_TIME_TRAVEL_TIMESTAMP_FORMAT, table.origin(), in.text());
      } else if (!in.text().matches("[vV]?\\d+")) {
        throw in.syntaxError("a version or a time");
      }
      in.skip(1);
      return RelationTimeTravel.of(Optional.empty(), table, table.origin());
    }
    int word = in.at(Token.FOR) ? 1 : 0;
    boolean isVersion = in.at(word, "VERSION") || in.at(word, "SYSTEM_VERSION");
    if (!in.at(word + 2, "OF")
        || !in.at(word + 1, "AS")
        || !(isVersion || in.at(word, "TIMESTAMP") || in.at(word, "SYSTEM_TIME"))) {
      return table;
    }
    in.skip(word + 3);
    return RelationTimeTravel.of(point(in, isVersion), table, table.origin());
  }

  /** Reads a version or a time. Only a time is kept. */
  static Optional<Expression> point(Cursor in, boolean isVersion) {
    return isVersion ? version(in) : Optional.of(time(in));
  }

  private static Optional<Expression> version(Cursor in) {
    if (in.at(Token.STRING)) {
      Strings.read(in);
    } else if (in.at(Token.INTEGER) || Gaps.hasHole(in, 0)) {
      in.skip(1);
    } else {
      if (!in.atMarker(0)) {
        throw in.syntaxError("a version");
      }
      ExpressionParser.expression(in);
    }
    return Optional.empty();
  }

  private static Expression time(Cursor in) {
    Expression time = ExpressionParser.expression(in);
    if (time.find(Trait.UNRESOLVED, UnresolvedAttribute.class)
        .anySatisfy(name -> !in.settings().seesHoleIn(name.nameParts().getFirst()))) {
      in.report(
          _LEGACY_ERROR_TEMP_0056,
          time.origin(),
          "timestamp expression cannot refer to any columns");
    }
    return time;
  }
}
