package dev.touchstone.parse.token;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.CharType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.IntervalType.Unit;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.Locale;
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
      case ARRAY, MAP, STRUCT -> complex(in, start);
      case INTERVAL -> interval(in, start);
      default -> simple(in, start);
    };
  }

  /** {@code name [:] type [NOT NULL] [COMMENT 'text']}. */
  public static StructField field(Cursor in) {
    String name = Names.declared(in);
    in.accept(Token.COLON);
    DataType type = dataType(in);
    boolean nullable = !in.accept("NOT", "NULL");
    if (in.accept("COMMENT")) {
      Strings.read(in);
    }
    return new StructField(name, type, nullable);
  }

  /** Digits that fit an int. */
  public static int integer(Cursor in) {
    if (!in.at(Token.INTEGER)) {
      throw in.syntaxError("an integer");
    }
    try {
      int value = Integer.parseInt(in.text());
      in.skip(1);
      return value;
    } catch (NumberFormatException e) {
      throw in.unsupported("a size or count beyond the range of INT");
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

  private static DataType complex(Cursor in, int start) {
    Token kind = in.next();
    if (kind == Token.STRUCT && in.accept(Token.NOT_EQUAL)) {
      return new StructType(Lists.immutable.empty());
    }
    if (!in.accept(Token.LESS)) {
      String message = kind + " needs the types of its parts, between < and >.";
      throw Fault.parse("INCOMPLETE_TYPE_DEFINITION." + kind, message, in.from(start)).raise();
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
    if (!in.accept("TO")) {
      return new IntervalType(from, from);
    }
    Unit to = unitAt(in, 0);
    boolean isYearMonth = from.compareTo(Unit.DAY) < 0;
    if (to == null || (isYearMonth ? to != Unit.MONTH : to.compareTo(Unit.HOUR) < 0)) {
      throw in.syntaxError("a smaller unit");
    }
    in.skip(1);
    if (to.compareTo(from) <= 0) {
      String message = "No interval goes from " + from + " to " + to + ".";
      throw Fault.parse("_LEGACY_ERROR_TEMP_0028", message, in.from(start)).raise();
    }
    return new IntervalType(from, to);
  }

  private static DataType simple(Cursor in, int start) {
    String name = in.text().toUpperCase(Locale.ROOT);
    in.skip(1);
    DataType type =
        switch (name) {
          case "BOOLEAN" -> AtomicType.BOOLEAN;
          case "TINYINT", "BYTE" -> AtomicType.BYTE;
          case "SMALLINT", "SHORT" -> AtomicType.SHORT;
          case "INT", "INTEGER" -> AtomicType.INT;
          case "BIGINT", "LONG" -> AtomicType.LONG;
          case "FLOAT", "REAL" -> AtomicType.FLOAT;
          case "DOUBLE" -> AtomicType.DOUBLE;
          case "DATE" -> AtomicType.DATE;
          case "TIMESTAMP" -> timestamp(in);
          case "TIMESTAMP_LTZ" -> AtomicType.TIMESTAMP;
          case "TIMESTAMP_NTZ" -> AtomicType.TIMESTAMP_NTZ;
          case "STRING" -> AtomicType.STRING;
          case "BINARY" -> AtomicType.BINARY;
          case "VOID" -> AtomicType.NULL;
          case "DECIMAL", "DEC", "NUMERIC" -> decimal(in);
          case "CHAR", "CHARACTER", "VARCHAR" -> characters(in, name, start);
          case "TIME", "VARIANT", "GEOMETRY", "GEOGRAPHY" ->
              throw Fault.unsupported(name + " type", in.from(start)).raise();
          default -> throw unknown(in, name, start);
        };
    if (in.at(Token.COLLATE) && (type == AtomicType.STRING || type instanceof CharType)) {
      throw in.unsupported("COLLATE");
    }
    return type;
  }

  private static DataType timestamp(Cursor in) {
    return in.accept("WITHOUT", "TIME", "ZONE") ? AtomicType.TIMESTAMP_NTZ : AtomicType.TIMESTAMP;
  }

  private static DataType decimal(Cursor in) {
    if (!in.accept(Token.LEFT_PAREN)) {
      return new DecimalType(10, 0);
    }
    int precision = integer(in);
    int scale = in.accept(Token.COMMA) ? integer(in) : 0;
    in.expect(Token.RIGHT_PAREN);
    if (scale > precision) {
      throw Fault.parse(
              "_LEGACY_ERROR_TEMP_1228",
              "A decimal's scale cannot exceed its precision.",
              Origin.NONE)
          .raise();
    }
    if (precision > DecimalType.MAX_PRECISION) {
      throw Fault.parse(
              "DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION",
              "A decimal has at most 38 digits.",
              Origin.NONE)
          .raise();
    }
    return new DecimalType(precision, scale);
  }

  private static DataType characters(Cursor in, String name, int start) {
    if (!in.accept(Token.LEFT_PAREN)) {
      throw Fault.parse(
              "DATATYPE_MISSING_SIZE",
              name + " needs a length, as in " + name + "(10).",
              in.from(start))
          .raise();
    }
    int length = integer(in);
    in.expect(Token.RIGHT_PAREN);
    return new CharType(length, name.equals("VARCHAR"));
  }

  private static FaultException unknown(Cursor in, String name, int start) {
    return Fault.parse("UNSUPPORTED_DATATYPE", "Spark has no type " + name + ".", in.from(start))
        .raise();
  }
}
