package dev.touchstone.type.value;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.SpatialType;
import dev.touchstone.type.TimeType;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes a value as a cast to STRING does. */
public final class ValueText {
  private final ZoneId zone;
  private final boolean plainDecimals;

  private ValueText(ZoneId zone, boolean plainDecimals) {
    this.zone = zone;
    this.plainDecimals = plainDecimals;
  }

  /** With ANSI mode on. */
  public static String of(Object value, DataType type, ZoneId zone) {
    return new ValueText(zone, true).write(value, type);
  }

  /** With ANSI mode off, where a small decimal has an exponent. */
  public static String legacy(Object value, DataType type, ZoneId zone) {
    return new ValueText(zone, false).write(value, type);
  }

  private String write(@Nullable Object value, DataType type) {
    if (value instanceof List<?> parts) {
      StringJoiner text =
          type instanceof ArrayType
              ? new StringJoiner(", ", "[", "]")
              : new StringJoiner(", ", "{", "}");
      for (int i = 0; i < parts.size(); i++) {
        text.add(write(parts.get(i), Values.partType(type, i)));
      }
      return text.toString();
    }
    if (value instanceof MapValue map && type instanceof MapType mapType) {
      StringJoiner text = new StringJoiner(", ", "{", "}");
      for (int i = 0; i < map.size(); i++) {
        text.add(
            write(map.keys().get(i), mapType.key())
                + " -> "
                + write(map.values().get(i), mapType.value()));
      }
      return text.toString();
    }
    return value == null ? "null" : writeAtom(value, type);
  }

  private String writeAtom(Object value, DataType type) {
    if (type instanceof SpatialType) {
      throw Fault.unsupported(Feature.SPATIAL_TEXT, Origin.NONE).raise();
    }
    if (type.isDate()) {
      return DateTimeText.formatDate((Integer) value);
    }
    if (type.isTimestamp()) {
      return DateTimeText.formatTimestamp((Long) value, DateTimes.zoneOf(type, zone));
    }
    if (type instanceof TimeType) {
      return TimeText.format((Long) value);
    }
    if (type instanceof IntervalType interval) {
      return IntervalText.format(((Number) value).longValue(), interval);
    }
    if (value instanceof BigDecimal decimal && plainDecimals) {
      return decimal.toPlainString();
    }
    return value instanceof Bytes bytes ? bytes.text() : value.toString();
  }
}
