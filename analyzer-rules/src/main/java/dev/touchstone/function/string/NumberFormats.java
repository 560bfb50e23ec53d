package dev.touchstone.function.string;

import static dev.touchstone.error.Condition.DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION;
import static dev.touchstone.error.Condition.INVALID_FORMAT__CONT_THOUSANDS_SEPS;
import static dev.touchstone.error.Condition.INVALID_FORMAT__CUR_MUST_BEFORE_DEC;
import static dev.touchstone.error.Condition.INVALID_FORMAT__CUR_MUST_BEFORE_DIGIT;
import static dev.touchstone.error.Condition.INVALID_FORMAT__EMPTY;
import static dev.touchstone.error.Condition.INVALID_FORMAT__THOUSANDS_SEPS_MUST_BEFORE_DEC;
import static dev.touchstone.error.Condition.INVALID_FORMAT__UNEXPECTED_TOKEN;
import static dev.touchstone.error.Condition.INVALID_FORMAT__WRONG_NUM_DIGIT;
import static dev.touchstone.error.Condition.INVALID_FORMAT__WRONG_NUM_TOKEN;

import dev.touchstone.error.Condition;
import dev.touchstone.error.Quote;
import dev.touchstone.function.Invocation;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import java.util.Locale;
import java.util.regex.Pattern;

/** Checks the formats of {@code to_number} and {@code to_char}, such as {@code S$9,999.00}. */
final class NumberFormats {
  private static final Pattern ORDER = Pattern.compile("[MS]?\\$?[9,]*\\.?9*\\$?(?:M|S|P)?");
  private static final Pattern LONE_SEPARATOR = Pattern.compile("(?<!9),|,(?!9)");

  private NumberFormats() {}

  /** The type of the numbers that the format in the second argument describes. */
  static DataType type(Invocation call) {
    if (!(call.constant(1) instanceof String format)) {
      return DecimalType.USER_DEFAULT;
    }
    String tokens = tokens(format);
    check(call, tokens);
    int point = tokens.indexOf('.');
    int precision = count(tokens, '9');
    if (precision > DecimalType.MAX_PRECISION) {
      throw call.rejected(
          DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION, precision, DecimalType.MAX_PRECISION);
    }
    return new DecimalType(precision, point < 0 ? 0 : count(tokens.substring(point), '9'));
  }

  /** One character for each token, the same for tokens that mean the same. */
  private static String tokens(String format) {
    return format
        .toUpperCase(Locale.ROOT)
        .replaceAll("M(?!I)|P(?!R)", "?")
        .replace("MI", "M")
        .replace("PR", "P")
        .replace('0', '9')
        .replace('G', ',')
        .replace('D', '.');
  }

  private static void check(Invocation call, String tokens) {
    int currency = tokens.indexOf('$');
    int point = tokens.indexOf('.');
    require(call, !tokens.isEmpty(), INVALID_FORMAT__EMPTY);
    require(call, tokens.contains("9"), INVALID_FORMAT__WRONG_NUM_DIGIT);
    require(call, currency < tokens.indexOf('9'), INVALID_FORMAT__CUR_MUST_BEFORE_DIGIT);
    require(call, point < 0 || currency < point, INVALID_FORMAT__CUR_MUST_BEFORE_DEC);
    String whole = point < 0 ? tokens : tokens.substring(0, point);
    require(call, !LONE_SEPARATOR.matcher(whole).find(), INVALID_FORMAT__CONT_THOUSANDS_SEPS);
    require(
        call,
        point < 0 || tokens.indexOf(',', point) < 0,
        INVALID_FORMAT__THOUSANDS_SEPS_MUST_BEFORE_DEC);
    for (char token : ".S$MP".toCharArray()) {
      if (count(tokens, token) > 1) {
        throw call.mismatch(INVALID_FORMAT__WRONG_NUM_TOKEN, format(call), token);
      }
    }
    if (!ORDER.matcher(tokens).matches()) {
      throw call.mismatch(INVALID_FORMAT__UNEXPECTED_TOKEN, format(call), tokens);
    }
  }

  private static void require(Invocation call, boolean holds, Condition condition) {
    if (!holds) {
      throw call.mismatch(condition, format(call));
    }
  }

  private static int count(String tokens, int token) {
    return (int) tokens.chars().filter(character -> character == token).count();
  }

  private static Quote format(Invocation call) {
    return Quote.string(String.valueOf(call.constant(1)).toUpperCase(Locale.ROOT));
  }
}
