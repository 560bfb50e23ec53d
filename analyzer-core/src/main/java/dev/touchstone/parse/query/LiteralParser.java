package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION;
import static dev.touchstone.error.Condition.INVALID_NUMERIC_LITERAL_RANGE;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.literal.TypedLiterals;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.value.Utf8;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.function.Supplier;

/** Reads literals. */
final class LiteralParser {
  private static final int DIGITS_THAT_FIT_AN_INT = 9;

  /** Longer numbers would take quadratic time to convert. */
  private static final int LONGEST_NUMBER = 10_000;

  private LiteralParser() {}

  static boolean isNumber(Token token) {
    return token == Token.INTEGER || token == Token.NUMBER;
  }

  static Expression keyword(Cursor in) {
    Origin origin = in.here();
    Token token = in.next();
    return token == Token.NULL
        ? Literal.of(null, AtomicType.NULL, origin)
        : Literal.of(token == Token.TRUE, AtomicType.BOOLEAN, origin);
  }

  static Expression string(Cursor in) {
    int start = in.start();
    return Literal.of(Utf8.fromJava(Strings.read(in)), AtomicType.STRING, in.from(start));
  }

  /** {@code DATE '2020-01-01'} and its like. */
  static Expression typed(Cursor in) {
    int start = in.start();
    String type = in.text();
    in.skip(1);
    String text = Strings.single(in);
    return reporting(in, () -> TypedLiterals.of(type, text, in.settings(), in.from(start)));
  }

  /** The literal; if its value is wrong, that is reported and NULL stands in for it. */
  static Expression reporting(Cursor in, Supplier<Literal> literal) {
    try {
      return literal.get();
    } catch (FaultException e) {
      in.report(e.fault());
      return Literal.of(null, AtomicType.NULL);
    }
  }

  /** A number, with its minus sign: {@code -2147483648} is an INT. */
  static Expression number(Cursor in) {
    int start = in.start();
    boolean isNegative = in.accept(Token.MINUS_SIGN);
    if (!isNumber(in.peek())) {
      throw in.syntaxError("a number");
    }
    String digits = in.text();
    if (digits.length() > LONGEST_NUMBER) {
      throw in.unsupported(Feature.LONG_NUMBER);
    }
    boolean isInteger = in.next() == Token.INTEGER;
    Origin origin = in.from(start);
    String text = isNegative ? "-" + digits : digits;
    if (isInteger && digits.length() <= DIGITS_THAT_FIT_AN_INT) {
      return Literal.of(Integer.valueOf(text), AtomicType.INT, origin);
    }
    return reporting(
        in,
        () ->
            isInteger
                ? integer(text, origin)
                : suffixed(text.toUpperCase(Locale.ROOT), origin, in.settings()));
  }

  private static Literal integer(String text, Origin origin) {
    BigInteger value = new BigInteger(text);
    if (value.bitLength() < Integer.SIZE) {
      return Literal.of(value.intValue(), AtomicType.INT, origin);
    }
    return value.bitLength() < Long.SIZE
        ? Literal.of(value.longValue(), AtomicType.LONG, origin)
        : decimal(text, origin, Origin.NONE);
  }

  private static Literal suffixed(String text, Origin origin, Settings settings) {
    String digits = text.substring(0, text.length() - 1);
    try {
      if (text.endsWith("BD")) {
        return decimal(text.substring(0, text.length() - 2), origin, origin);
      }
      return switch (text.charAt(text.length() - 1)) {
        case 'Y' -> Literal.of(Byte.valueOf(digits), AtomicType.BYTE, origin);
        case 'S' -> Literal.of(Short.valueOf(digits), AtomicType.SHORT, origin);
        case 'L' -> Literal.of(Long.valueOf(digits), AtomicType.LONG, origin);
        case 'F' ->
            Literal.of(
                Float.valueOf(within(digits, Float.MAX_VALUE, origin)), AtomicType.FLOAT, origin);
        case 'D' -> doubleOf(digits, origin);
        default ->
            text.contains("E") && !settings.get(SqlConf.EXPONENTS_AS_DECIMALS)
                ? doubleOf(text, origin)
                : decimal(text, origin, Origin.NONE);
      };
    } catch (NumberFormatException e) {
      throw switch (text.charAt(text.length() - 1)) {
        case 'Y' -> outOfRange(digits, AtomicType.BYTE, Byte.MIN_VALUE, Byte.MAX_VALUE, origin);
        case 'S' -> outOfRange(digits, AtomicType.SHORT, Short.MIN_VALUE, Short.MAX_VALUE, origin);
        default -> outOfRange(digits, AtomicType.LONG, Long.MIN_VALUE, Long.MAX_VALUE, origin);
      };
    }
  }

  private static Literal doubleOf(String text, Origin origin) {
    return Literal.of(
        Double.valueOf(within(text, Double.MAX_VALUE, origin)), AtomicType.DOUBLE, origin);
  }

  private static String within(String text, double largest, Origin origin) {
    if (new BigDecimal(text).abs().compareTo(BigDecimal.valueOf(largest)) > 0) {
      BigDecimal most = BigDecimal.valueOf(largest);
      AtomicType type = largest == Float.MAX_VALUE ? AtomicType.FLOAT : AtomicType.DOUBLE;
      throw outOfRange(text, type, most.negate(), most, origin);
    }
    return text;
  }

  private static Literal decimal(String text, Origin origin, Origin placeOfError) {
    BigDecimal value = new BigDecimal(text);
    long precision = Math.max(value.precision() - (long) Math.min(value.scale(), 0), value.scale());
    if (precision > DecimalType.MAX_PRECISION) {
      throw Fault.parse(
              DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION,
              placeOfError,
              precision,
              DecimalType.MAX_PRECISION)
          .raise();
    }
    int scale = Math.max(value.scale(), 0);
    return Literal.of(value.setScale(scale), new DecimalType((int) precision, scale), origin);
  }

  private static FaultException outOfRange(
      String digits, AtomicType type, Number least, Number most, Origin origin) {
    return Fault.parse(
            INVALID_NUMERIC_LITERAL_RANGE, origin, digits, type.catalogString(), least, most)
        .raise();
  }
}
