package dev.touchstone.expression;

import dev.touchstone.error.Quote;
import dev.touchstone.tree.Text;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.Utf8;
import dev.touchstone.type.value.ValueText;
import dev.touchstone.type.value.Values;
import java.time.ZoneId;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes constants as Spark does in a plan and in a column's name. */
final class LiteralText {
  private LiteralText() {}

  static void describe(Literal literal, Text text) {
    Object value = literal.value();
    if (value == null) {
      text.add(text.isName() ? "NULL" : "null");
    } else if (text.isName()) {
      text.add(Utf8.toJava(inName(value, literal.dataType(), literal.zone())));
    } else {
      text.add(Utf8.toJava(inPlan(value, literal.dataType(), literal.zone())));
    }
  }

  private static String inPlan(Object value, DataType type, ZoneId zone) {
    if (type.isComplex()) {
      return stored(value, type);
    }
    return value instanceof Bytes ? value.toString() : ValueText.legacy(value, type, zone);
  }

  private static String inName(Object value, DataType type, ZoneId zone) {
    if (value instanceof Bytes bytes) {
      return "X'" + bytes.hex() + "'";
    }
    String text = inPlan(value, type, zone);
    if (type.isString() && type.isCollated()) {
      return Quote.string(text).parameter() + " collate " + type.collation().name();
    }
    if (type instanceof TimeType) {
      return "TIME '" + text + "'";
    }
    return type.isDateTime() || type.isCalendarInterval() ? type.sql() + " '" + text + "'" : text;
  }

  /** Inside a collection Spark shows values as it stores them: a date as its number of days. */
  private static String stored(@Nullable Object value, DataType type) {
    if (value instanceof MapValue map && type instanceof MapType mapType) {
      return "map(keys: "
          + stored(map.keys(), new ArrayType(mapType.key(), false))
          + ", values: "
          + stored(map.values(), new ArrayType(mapType.value(), true))
          + ")";
    }
    if (value instanceof List<?> parts) {
      StringJoiner text = new StringJoiner(",", "[", "]");
      for (int i = 0; i < parts.size(); i++) {
        text.add(stored(parts.get(i), Values.partType(type, i)));
      }
      return text.toString();
    }
    return String.valueOf(value);
  }
}
