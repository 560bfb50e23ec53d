package dev.touchstone.type.value;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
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
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Writes a value as a cast to STRING does. */
public final class ValueText {
  private final ZoneId zone;
  private final boolean plainDecimals;

  private final boolean oldBrackets;

  private ValueText(ZoneId zone, boolean plainDecimals, boolean oldBrackets) {
    this.oldBrackets = oldBrackets;
    this.zone = zone;
    this.plainDecimals = plainDecimals;
  }

  /** With ANSI mode on. */
  public static String of(Object value, DataType type, ZoneId zone) {
    return new ValueText(zone, true, false).write(value, type);
  }

  /** With ANSI mode off, where a small decimal has an exponent. */
  public static String legacy(Object value, DataType type, ZoneId zone) {
    return new ValueText(zone, false, false).write(value, type);
  }

  /** As a cast does under these settings. */
  public static String cast(Object value, DataType type, boolean isAnsi, Settings settings) {
    if (type.isDate() && settings.get(SqlConf.TIME_PARSER_POLICY) == SqlConf.LegacyPolicy.LEGACY) {
      return DateTimeText.formatLegacyDate((Integer) value);
    }
    return new ValueText(settings.timeZone(), isAnsi, settings.get(SqlConf.LEGACY_COMPLEX_TEXT))
        .write(value, type);
  }

  /**
   * An array, a struct or a map, whose parts the function writes. Without a text, NULL shows as
   * nothing.
   */
  public static String ofParts(
      Object value,
      DataType type,
      @Nullable String nullText,
      BiFunction<Object, DataType, String> writer) {
    StringJoiner text =
        type instanceof ArrayType
            ? new StringJoiner(",", "[", "]")
            : new StringJoiner(",", "{", "}");
    List<?> parts = value instanceof MapValue map ? map.values() : Values.elements(value);
    for (int i = 0; i < parts.size(); i++) {
      String before = i == 0 ? "" : " ";
      if (value instanceof MapValue map && type instanceof MapType mapType) {
        text.add(
            before
                + writer.apply(map.keys().get(i), mapType.key())
                + " ->"
                + part(" ", parts.get(i), mapType.value(), nullText, writer));
      } else {
        text.add(part(before, parts.get(i), Values.partType(type, i), nullText, writer));
      }
    }
    return text.toString();
  }

  private static String part(
      String before,
      @Nullable Object value,
      DataType type,
      @Nullable String nullText,
      BiFunction<Object, DataType, String> writer) {
    return value != null
        ? before + writer.apply(value, type)
        : nullText == null ? "" : before + nullText;
  }

  private String write(Object value, DataType type) {
    if (type.isComplex()) {
      String text = ofParts(value, type, oldBrackets ? null : "null", this::write);
      return oldBrackets ? "[" + text.substring(1, text.length() - 1) + "]" : text;
    }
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
