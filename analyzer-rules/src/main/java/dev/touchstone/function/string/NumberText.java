package dev.touchstone.function.string;

import static dev.touchstone.error.Condition.INVALID_FORMAT__MISMATCH_INPUT;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.error.FaultException;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.DecimalType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Computes {@code to_number} and {@code to_char}, by a format that {@link NumberFormats} has
 * checked.
 */
final class NumberText {
  /** One token each: the digits on one side of the point, with their commas, or a sign. */
  private static final Pattern TOKEN = Pattern.compile("[09,]+|MI|PR|.");

  private NumberText() {}

  /** The brackets of PR stand around all the rest. */
  private static List<String> tokens(String format) {
    String plain = format.toUpperCase(Locale.ROOT).replace('G', ',').replace('D', '.');
    return TOKEN
        .matcher(plain.endsWith("PR") ? "<" + plain : plain)
        .results()
        .map(MatchResult::group)
        .toList();
  }

  static Object read(Arguments arguments) {
    String text = arguments.string(0);
    StringBuilder number = new StringBuilder();
    boolean isNegative = false;
    boolean isFraction = false;
    int at = 0;
    for (String token : tokens(arguments.string(1))) {
      char next = at < text.length() ? text.charAt(at) : 0;
      boolean fits = true;
      switch (token) {
        case "S", "MI" -> {
          isNegative ^= next == '-';
          at += next == '-' || (next == '+' && token.equals("S")) ? 1 : 0;
        }
        case "<" -> at += next == '<' ? 1 : 0;
        case "PR" -> {
          fits = (next == '>') == text.startsWith("<");
          isNegative ^= next == '>';
          at += next == '>' ? 1 : 0;
        }
        case "$" -> {
          fits = next == '$';
          at++;
        }
        case "." -> {
          isFraction = true;
          number.append(next == '.' ? "." : "");
          at += next == '.' ? 1 : 0;
        }
        default -> {
          int start = at;
          while (at < text.length()
              && (Character.isWhitespace(text.charAt(at))
                  || Character.isDigit(text.charAt(at))
                  || text.charAt(at) == ',')) {
            at++;
          }
          String digits = text.substring(start, at).replaceAll("\\p{javaWhitespace}", "");
          fits = fillsGroups(digits, isFraction ? token.replace('0', '9') : token);
          number.append(digits.replace(",", ""));
        }
      }
      if (!fits) {
        throw mismatch(arguments);
      }
    }
    if (at < text.length() || number.chars().noneMatch(Character::isDigit)) {
      throw mismatch(arguments);
    }
    BigDecimal value = new BigDecimal(number.toString());
    return Numbers.fit(
        isNegative ? value.negate() : value, (DecimalType) arguments.call().dataType());
  }

  /**
   * From the right, a group that starts with 0 takes just its digits, and another at most so many.
   */
  private static boolean fillsGroups(String digits, String format) {
    String[] groups = digits.split(",", -1);
    String[] wanted = format.split(",", -1);
    for (int i = 1; i <= wanted.length; i++) {
      String group = wanted[wanted.length - i];
      int length = i <= groups.length ? groups[groups.length - i].length() : 0;
      if (length > group.length() || (length < group.length() && group.startsWith("0"))) {
        return false;
      }
    }
    return groups.length <= wanted.length;
  }

  private static FaultException mismatch(Arguments arguments) {
    return arguments.error(
        INVALID_FORMAT__MISMATCH_INPUT,
        arguments.string(0),
        arguments.string(1).toUpperCase(Locale.ROOT));
  }

  static Object write(Arguments arguments) {
    List<String> tokens = tokens(arguments.string(1));
    boolean isNegative = arguments.decimal(0).signum() < 0;
    String digits = digits(arguments.decimal(0).abs(), tokens);
    StringBuilder text = new StringBuilder();
    int used = 0;
    for (String token : tokens) {
      switch (token) {
        case "S" -> sign(text, isNegative ? '-' : '+');
        case "MI" -> {
          if (isNegative) {
            sign(text, '-');
          } else {
            text.append(' ');
          }
        }
        case "<" -> text.append(isNegative ? "<" : "");
        case "PR" -> {
          if (isNegative) {
            sign(text, '>');
          } else {
            dropLonePoint(text).append("  ");
          }
        }
        case "$" -> text.append('$');
        case "." -> {
          if (last(text) == ' ') {
            text.setCharAt(text.length() - 1, '0');
          }
          text.append('.');
        }
        default -> used = appendGroups(text, token, digits, used);
      }
    }

    return dropLonePoint(text).toString();
  }

  /**
   * One character for each digit of the format: blanks in front, or all {@code #} if it is too
   * short.
   */
  private static String digits(BigDecimal number, List<String> tokens) {
    String[] sides = (String.join("", tokens).replaceAll("[^09.]", "") + ".").split("\\.", -1);
    int whole = sides[0].length();
    int fraction = sides[1].length();
    if (number.stripTrailingZeros().scale() <= fraction) {
      BigInteger unscaled = number.setScale(fraction).unscaledValue();
      String digits = unscaled.signum() == 0 ? "" : unscaled.toString();
      digits = "0".repeat(Math.max(0, fraction - digits.length())) + digits;
      if (digits.length() <= whole + fraction) {
        return " ".repeat(whole + fraction - digits.length()) + digits;
      }
    }
    return "#".repeat(whole + fraction);
  }

  /** Gives how many of the digits are used afterwards. */
  private static int appendGroups(StringBuilder text, String format, String digits, int used) {
    int next = used;
    for (String group : format.split(",", -1)) {
      if (next > used) {
        append(text, Character.isDigit(last(text)) ? ',' : ' ');
      }
      String part = digits.substring(next, next + group.length());
      (group.startsWith("0") ? part.replace(' ', '0') : part)
          .chars()
          .forEach(digit -> append(text, (char) digit));
      next += group.length();
    }
    return next;
  }

  /** A blank goes before a sign, so that the sign stands right before the number. */
  private static void append(StringBuilder text, char next) {
    text.insert(text.length() - (next == ' ' && "+-<".indexOf(last(text)) >= 0 ? 1 : 0), next);
  }

  /** A sign stands right after what is written so far, and blanks follow it. */
  private static void sign(StringBuilder text, char sign) {
    int at = dropLonePoint(text).length();
    while (at > 0 && text.charAt(at - 1) == ' ') {
      at--;
    }
    text.insert(at, sign);
  }

  private static StringBuilder dropLonePoint(StringBuilder text) {
    int point = text.indexOf(".");
    if (point >= 0 && text.substring(point + 1).isBlank()) {
      text.setCharAt(point, ' ');
    }
    return text;
  }

  private static char last(StringBuilder text) {
    return text.isEmpty() ? 0 : text.charAt(text.length() - 1);
  }
}
