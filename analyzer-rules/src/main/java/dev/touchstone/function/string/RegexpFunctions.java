package dev.touchstone.function.string;

import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__REGEX_GROUP_INDEX;
import static dev.touchstone.error.Condition.INVALID_REGEXP_REPLACE;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Utf8;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** The functions that take a regular expression as their second argument. */
final class RegexpFunctions extends Family {
  @Override
  protected void declare() {
    scalar("split")
        .collates(Collating.PATTERN)
        .takes(STRING, STRING, INT.orElse(-1))
        .returns(call -> new ArrayType(call.type(0), false))
        .evaluates(v -> v.split(v.raw(0), 1, v.integer(2)));
    scalar("regexp_replace")
        .collates(Collating.PATTERN_REPLACEMENT)
        .takes(STRING, STRING, STRING, INT.constant().orElse(1).called("position"))
        .checks(RegexpFunctions::checkPosition)
        .evaluates(RegexpFunctions::replace);
    scalar("regexp_extract")
        .collates(Collating.PATTERN)
        .takes(STRING, STRING, INT.orElse(1))
        .evaluates(v -> groups(v).findFirst().orElse(""));
    scalar("regexp_extract_all")
        .collates(Collating.PATTERN)
        .takes(STRING, STRING, INT.orElse(1))
        .returns(call -> new ArrayType(call.type(0), true))
        .evaluates(v -> groups(v).toList());
    scalar("regexp_count")
        .collates(Collating.PATTERN)
        .replaceable()
        .takes(STRING, STRING)
        .returns(INT)
        .evaluates(v -> (int) matches(v).count());
    scalar("regexp_substr")
        .collates(Collating.PATTERN)
        .replaceable()
        .takes(STRING, STRING)
        .nullable()
        .evaluates(
            v ->
                matches(v)
                    .findFirst()
                    .map(MatchResult::group)
                    .filter(text -> !text.isEmpty())
                    .orElse(null));
    scalar("regexp_instr")
        .collates(Collating.PATTERN)
        .takes(STRING, STRING, INT.orElse(0))
        .returns(INT)
        .evaluates(
            v ->
                matches(v)
                    .findFirst()
                    .map(match -> lengthOf(v.string(0).substring(0, match.start()), v) + 1)
                    .orElse(0));
  }

  private static void checkPosition(Invocation call) {
    if (call.constant(3) != null) {
      call.requireWithin(3, 1, Integer.MAX_VALUE);
    }
  }

  private static Stream<MatchResult> matches(Arguments arguments) {
    return arguments.matcher().results().peek(match -> Budget.cells(1));
  }

  private static Stream<String> groups(Arguments arguments) {
    int group = arguments.integer(2);
    return matches(arguments)
        .map(
            match -> {
              if (group < 0 || group > match.groupCount()) {
                throw arguments.error(
                    INVALID_PARAMETER_VALUE__REGEX_GROUP_INDEX,
                    Quote.id("idx"),
                    match.groupCount(),
                    group);
              }
              return Objects.requireNonNullElse(match.group(group), "");
            });
  }

  private static Object replace(Arguments arguments) {
    String text = arguments.string(0);
    int start = arguments.integer(3) - 1;
    if (start > 0 && start >= lengthOf(text, arguments)) {
      return text;
    }
    int offset = countsPairsOnce(arguments) ? text.offsetByCodePoints(0, start) : start;
    Matcher matcher = arguments.matcher(1, text.substring(offset));
    StringBuilder result = new StringBuilder(text.substring(0, offset));
    try {
      while (matcher.find()) {
        // Each reference to a group may copy the whole match and what it looked at.
        Budget.scan(arguments.raw(2).length());
        if (arguments.raw(2).length() > 64) {
          Budget.transiently(
              () ->
                  Budget.characters(
                      arguments.raw(2).chars().filter(c -> c == '$').count() * text.length()));
        }
        int before = result.length();
        matcher.appendReplacement(result, arguments.string(2));
        Budget.characters(result.length() - before);
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw arguments.error(
          INVALID_REGEXP_REPLACE, text, arguments.string(1), arguments.string(2), start + 1);
    }
    return Utf8.fromJava(matcher.appendTail(result).toString());
  }

  private static int lengthOf(String text, Arguments arguments) {
    return countsPairsOnce(arguments) ? text.codePointCount(0, text.length()) : text.length();
  }

  private static boolean countsPairsOnce(Arguments arguments) {
    return arguments.settings().has(Capability.REGEX_POSITIONS_BY_CODE_POINT);
  }
}
