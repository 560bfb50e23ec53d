package dev.touchstone.parse.token;

import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__UNSUPPORTED_FROM_TO_EXPRESSION;

import dev.touchstone.error.Feature;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.IntervalType.Unit;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** Reads data types. */
public final class TypeParser {
  private TypeParser() {}

  /** A type as it is declared: CHAR and VARCHAR stay what they are. */
  public static DataType dataType(Cursor in) {
    int start = in.start();
    if (!in.peek().isName()) {
      throw in.syntaxError("a type");
    }
    return switch (in.peek()) {
      case ARRAY, MAP, STRUCT -> opensParts(in) ? complex(in) : SimpleTypes.read(in);
      case INTERVAL -> interval(in, start);
      default -> SimpleTypes.read(in);
    };
  }

  /** {@code name [:] type [NOT NULL] [COMMENT 'text']}. */
  public static StructField field(Cursor in) {
    String name = Names.declared(in);
    in.accept(Token.COLON);
    DataType type = dataType(in);
    boolean nullable = !in.accept("NOT", "NULL");
    Strings.acceptAfter(in, "COMMENT");
    return new StructField(name, type, nullable);
  }

  /** Digits that fit an int. */
  public static int integer(Cursor statement) {
    Cursor in = Markers.literal(statement, Token.INTEGER);
    if (!in.at(Token.INTEGER)) {
      throw in.missingLiteral("an integer");
    }
    try {
      int value = Integer.parseInt(in.text());
      in.skip(1);
      return value;
    } catch (NumberFormatException e) {
      throw in.unsupported(Feature.LONG_SIZE);
    }
  }

  /** The unit of an interval type that stands some tokens ahead, if one does. */
  public static @Nullable Unit unitAt(Cursor in, int ahead) {
    for (Unit unit : Unit.values()) {
      if (in.at(ahead, unit.name())) {
        return unit;
      }
    }
    return null;
  }

  /** The brackets of {@code STRUCT<>} are one token. */
  private static boolean opensParts(Cursor in) {
    return in.peek(1) == Token.LESS || (in.at(Token.STRUCT) && in.peek(1) == Token.NOT_EQUAL);
  }

  private static DataType complex(Cursor in) {
    Token kind = in.next();
    if (in.next() == Token.NOT_EQUAL) {
      return new StructType(Lists.immutable.empty());
    }
    in.enter();
    DataType type =
        switch (kind) {
          case ARRAY -> new ArrayType(dataType(in), true);
          case MAP -> map(in);
          default ->
              new StructType(
                  in.at(Token.GREATER) ? Lists.immutable.empty() : in.list(() -> field(in)));
        };
    in.expect(Token.GREATER);
    in.leave();
    return type;
  }

  private static DataType map(Cursor in) {
    DataType key = dataType(in);
    in.expect(Token.COMMA);
    return new MapType(key, dataType(in), true);
  }

  private static DataType interval(Cursor in, int start) {
    in.skip(1);
    Unit from = unitAt(in, 0);
    if (from == null) {
      return AtomicType.CALENDAR_INTERVAL;
    }
    in.skip(1);
    Unit to = in.at("TO") ? unitAt(in, 1) : null;
    boolean isYearMonth = from.compareTo(Unit.DAY) < 0;
    if (to == null || (isYearMonth ? to != Unit.MONTH : to.compareTo(Unit.HOUR) < 0)) {
      return new IntervalType(from, from);
    }
    in.skip(2);
    if (to.compareTo(from) <= 0) {
      in.report(
          INVALID_INTERVAL_FORMAT__UNSUPPORTED_FROM_TO_EXPRESSION,
          in.from(start),
          in.from(start).written(),
          from,
          to);
      return new IntervalType(from, from);
    }
    return new IntervalType(from, to);
  }
}
