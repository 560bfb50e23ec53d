package dev.touchstone.function.format;

import static dev.touchstone.error.Condition.INVALID_TIMEZONE;

import dev.touchstone.coercion.Conversion;
import dev.touchstone.coercion.Numbers;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Cast;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.datetime.DatePattern;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.DateTimeText;
import dev.touchstone.type.value.DateTimes;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.TimeText;
import dev.touchstone.type.value.ValueText;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The options of a call on JSON or CSV, whose names may be in any case, and what both formats make
 * of them.
 */
final class FormatOptions {
  private final Arguments call;
  private final Map<String, @Nullable String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final ZoneId zone;

  FormatOptions(Arguments call, int position) {
    this.call = call;
    if (position < call.count()) {
      MapValue map = call.map(position);
      for (int i = 0; i < map.size(); i++) {
        values.put((String) map.keys().get(i), (String) map.values().get(i));
      }
    }
    if (values.containsValue(null)) {
      throw call.unsupported("with an option that is NULL");
    }
    String name = values.get("timeZone");
    try {
      this.zone = name == null ? call.settings().timeZone() : Settings.zoneNamed(name);
    } catch (DateTimeException e) {
      throw call.error(INVALID_TIMEZONE, String.valueOf(name));
    }
    Budget.steps(50);
  }

  Arguments call() {
    return call;
  }

  ZoneId zone() {
    return zone;
  }

  Optional<String> get(String name) {
    return Optional.ofNullable(values.get(name));
  }

  /** A value that is neither true nor false has no condition in Spark. */
  boolean flag(String name, boolean fallback) {
    return get(name)
        .map(
            text ->
                truth(text)
                    .orElseThrow(() -> call.crash("The option " + name + " takes true or false.")))
        .orElse(fallback);
  }

  static Optional<Boolean> truth(String text) {
    return text.equalsIgnoreCase("true")
        ? Optional.of(true)
        : text.equalsIgnoreCase("false") ? Optional.of(false) : Optional.empty();
  }

  private Locale locale() {
    return get("locale").map(Locale::forLanguageTag).orElse(Locale.US);
  }

  /** The number that the text spells in the locale. */
  Optional<BigDecimal> decimal(String text) {
    Budget.scan((long) text.length() * text.length());
    if (locale().equals(Locale.US)) {
      try {
        return Optional.of(new BigDecimal(text.replace(",", "")));
      } catch (NumberFormatException e) {
        return Optional.empty();
      }
    }
    DecimalFormat format = new DecimalFormat("", DecimalFormatSymbols.getInstance(locale()));
    format.setParseBigDecimal(true);
    ParsePosition end = new ParsePosition(0);
    if (format.parse(text, end) instanceof BigDecimal number && end.getIndex() == text.length()) {
      return Optional.of(number);
    }
    return Optional.empty();
  }

  /** The number as a value of a decimal type, if it fits. */
  Optional<?> decimal(BigDecimal number, DataType type) {
    try {
      return Optional.of(Numbers.fit(number, (DecimalType) type));
    } catch (FaultException tooLarge) {
      return Optional.empty();
    }
  }

  /** A writer refuses a bad pattern even if no value needs it. */
  void checkPatterns() {
    for (DataType type : List.of(AtomicType.TIMESTAMP, AtomicType.TIMESTAMP_NTZ, AtomicType.DATE)) {
      pattern(type).ifPresent(pattern -> compiled(pattern, DatePattern.Use.WRITING, type));
    }
  }

  /** The text of a date or a timestamp. */
  String write(Object value, DataType type) {
    if (type instanceof TimeType) {
      requireTimes(type);
      return get("timeFormat")
          .map(
              pattern ->
                  compiled(pattern, DatePattern.Use.WRITING, type)
                      .format(LocalTime.ofNanoOfDay((Long) value)))
          .orElseGet(() -> ValueText.of(value, type, zone));
    }
    DatePattern pattern =
        compiled(
            pattern(type)
                .orElse(
                    type.isDate()
                        ? "yyyy-MM-dd"
                        : "yyyy-MM-dd'T'HH:mm:ss[.SSS]"
                            + (call.settings().has(Capability.SECONDS_IN_WRITTEN_OFFSETS)
                                ? "[XXXXX]"
                                : "[XXX]")),
            DatePattern.Use.WRITING,
            type);
    try {
      if (value instanceof Integer days) {
        return pattern.format(LocalDate.ofEpochDay(days));
      }
      return type == AtomicType.TIMESTAMP
          ? pattern.format((Long) value, zone)
          : pattern.format(DateTimes.local((Long) value, ZoneOffset.UTC));
    } catch (DateTimeException e) {
      throw call.crash(e.getMessage());
    }
  }

  /** The date or timestamp in a field: by the pattern, and without one as a cast reads it. */
  Optional<?> read(String text, DataType type) {
    if (type instanceof TimeType) {
      requireTimes(type);
      return get("timeFormat")
          .map(pattern -> compiled(pattern, DatePattern.Use.READING, type).parseTime(text))
          .orElseGet(() -> TimeText.parse(text));
    }
    boolean fallsBack =
        type != AtomicType.TIMESTAMP_NTZ
            && flag("enableDateTimeParsingFallback", isLegacy(type) || pattern(type).isEmpty());
    Optional<?> value = readStrictly(text, type, pattern(type));
    return value.isEmpty() && fallsBack
        ? readStrictly(text.replaceFirst("GMT", ""), type, Optional.empty())
        : value;
  }

  /** Whether the text is plainly of the type, as inference asks. */
  boolean looksLike(String text, DataType type) {
    try {
      return readStrictly(
              text,
              type,
              type.isDate() ? pattern(type).or(() -> Optional.of("yyyy-MM-dd")) : pattern(type))
          .isPresent();
    } catch (FaultException e) {
      if (e.fault()
          .is(Condition.INCONSISTENT_BEHAVIOR_CROSS_VERSION__PARSE_DATETIME_BY_NEW_PARSER)) {
        return false;
      }
      throw e;
    }
  }

  /** The type of timestamp that a text seems to have, if any. */
  Optional<DataType> timestampTypeOf(String text) {
    return Stream.<DataType>of(AtomicType.TIMESTAMP_NTZ, AtomicType.TIMESTAMP)
        .skip(call.settings().timestampsAreLocal() ? 0 : 1)
        .filter(type -> looksLike(text, type))
        .findFirst();
  }

  /** A wall clock must not name a zone. */
  private Optional<?> readStrictly(String text, DataType type, Optional<String> pattern) {
    boolean isLocal = type == AtomicType.TIMESTAMP_NTZ;
    if (pattern.isEmpty()) {
      return type.isDate()
          ? DateTimeText.parseDate(text)
          : isLocal
              ? DateTimeText.parseTimestampNtz(text).filter(unused -> !DateTimeText.namesZone(text))
              : DateTimeText.parseTimestamp(text, zone);
    }
    try {
      DatePattern compiled = compiled(pattern.get(), DatePattern.Use.READING, type);
      return Optional.of(compiled.parse(text, type, zone))
          .filter(unused -> !isLocal || !compiled.findsZone(text));
    } catch (DateTimeException | ArithmeticException e) {
      return Optional.empty();
    }
  }

  private Optional<String> pattern(DataType type) {
    Optional<String> given =
        get(
            type.isDate()
                ? "dateFormat"
                : type == AtomicType.TIMESTAMP ? "timestampFormat" : "timestampNTZFormat");
    return given.isEmpty() && isLegacy(type)
        ? Optional.of(type.isDate() ? "yyyy-MM-dd" : "yyyy-MM-dd'T'HH:mm:ss.SSSXXX")
        : given;
  }

  private void requireTimes(DataType type) {
    if (!call.settings().has(Capability.TIMES_IN_ALL_FORMATS)) {
      throw call.unsupported("of a value of type " + type.sql());
    }
  }

  /** Whether values of the type are read and written by a pattern. */
  static boolean hasPattern(DataType type) {
    return type.isDateTime() || type instanceof TimeType;
  }

  private boolean isLegacy(DataType type) {
    return DatePattern.policyFor(type, call.settings()) == SqlConf.LegacyPolicy.LEGACY;
  }

  private DatePattern compiled(String pattern, DatePattern.Use use, DataType type) {
    return new DatePattern(
        pattern, use, DatePattern.policyFor(type, call.settings()), locale(), true);
  }

  Optional<?> interval(String text, DataType type) {
    return Optional.ofNullable(
        Conversion.evaluate(text, AtomicType.STRING, type, Cast.Mode.TRY, call.settings()));
  }
}
