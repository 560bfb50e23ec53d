package dev.touchstone.coercion;

import static dev.touchstone.error.Condition.CAST_INVALID_INPUT;
import static dev.touchstone.error.Condition.NULL_MAP_KEY;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Cast;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.SpatialType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.DateTimeText;
import dev.touchstone.type.value.DateTimes;
import dev.touchstone.type.value.IntervalText;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.Utf8;
import dev.touchstone.type.value.ValueText;
import dev.touchstone.type.value.Values;
import dev.touchstone.type.value.Variant;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Casts values, in one mode. */
public final class Conversion {
  private final Cast.Mode mode;
  private final Settings settings;
  private final ZoneId zone;
  private final boolean wrapsTimestamps;

  private Conversion(Cast.Mode mode, Settings settings) {
    this.mode = mode;
    this.settings = settings;
    this.zone = settings.timeZone();
    this.wrapsTimestamps =
        mode == Cast.Mode.LEGACY && !settings.has(Capability.CHECKED_TIMESTAMP_CASTS);
  }

  /**
   * The value as the other type. A value that does not fit raises a fault or gives NULL, by the
   * mode.
   */
  public static @Nullable Object evaluate(
      @Nullable Object value, DataType from, DataType to, Cast.Mode mode, Settings settings) {
    return new Conversion(mode, settings).apply(value, from, to);
  }

  /**
   * The result of a cast, given its operand's value. A constant may be a word such as {@code
   * today}.
   */
  public static @Nullable Object evaluate(Cast cast, @Nullable Object value) {
    if (value instanceof String text && cast.dataType().isDateTime() && cast.child().isFoldable()) {
      Optional<Object> special =
          DateTimeText.special(text, cast.dataType(), cast.settings().timeZone());
      if (special.isPresent()) {
        return special.get();
      }
    }
    return evaluate(value, cast.child().dataType(), cast.dataType(), cast.mode(), cast.settings());
  }

  private @Nullable Object apply(@Nullable Object value, DataType from, DataType to) {
    if (value == null || from.equals(to) || (from.isString() && to.isString())) {
      return value;
    }
    if (value instanceof Variant variant) {
      return new VariantConversion(mode == Cast.Mode.TRY, settings).fromVariant(variant, to);
    }
    if (to.isVariant()) {
      return VariantConversion.toVariant(value, from);
    }
    if (to instanceof SpatialType) {
      return value;
    }
    try {
      return convert(value, from, to);
    } catch (FaultException failure) {
      // An interval has no lenient cast: it came after ANSI mode did.
      boolean strict = from instanceof IntervalType || to instanceof IntervalType || to.isComplex();
      if (failure.fault().isUnsupported()
          || mode == Cast.Mode.ANSI
          || (mode == Cast.Mode.LEGACY && strict)) {
        throw failure;
      }
      return null;
    }
  }

  private @Nullable Object convert(Object value, DataType from, DataType to) {
    boolean lenient = mode == Cast.Mode.LEGACY;
    if (to.isString()) {
      Budget.value(value);
      return ValueText.cast(value, from, !lenient, settings);
    }
    if (to instanceof TimeType time) {
      return TimeConversion.convert(value, from, time, settings);
    }
    if (value instanceof String text) {
      return to.isBinary()
          ? Bytes.utf8(text)
          : TextConversion.convert(Utf8.toJava(text), to, lenient, zone);
    }
    if (to.isComplex()) {
      return convertParts(value, from, to);
    }
    if (from instanceof IntervalType interval) {
      return convertInterval(((Number) value).longValue(), interval, to);
    }
    if (from instanceof TimeType) {
      return convertTime((Long) value, to);
    }
    if (from.isDateTime()) {
      return convertDateTime(value, from, to);
    }
    if (value instanceof Boolean flag) {
      return to == AtomicType.TIMESTAMP
          ? (Object) (flag ? 1L : 0L)
          : convertNumber(flag ? 1 : 0, AtomicType.INT, to);
    }
    return convertNumber((Number) value, from, to);
  }

  private Object convertParts(Object value, DataType from, DataType to) {
    if (value instanceof MapValue map
        && from instanceof MapType source
        && to instanceof MapType target) {
      List<Object> keys = new ArrayList<>();
      List<@Nullable Object> values = new ArrayList<>();
      for (int i = 0; i < map.size(); i++) {
        Object key = apply(map.keys().get(i), source.key(), target.key());
        if (key == null) {
          throw Fault.execution(NULL_MAP_KEY).raise();
        }
        keys.add(key);
        values.add(apply(map.values().get(i), source.value(), target.value()));
      }
      return new MapValue(keys, values);
    }
    List<@Nullable Object> parts = new ArrayList<>();
    for (Object part : Values.elements(value)) {
      parts.add(
          apply(part, Values.partType(from, parts.size()), Values.partType(to, parts.size())));
    }
    return parts;
  }

  private static Object convertInterval(long amount, IntervalType from, DataType to) {
    if (to instanceof IntervalType interval) {
      return IntervalText.value(amount, interval);
    }
    BigDecimal units =
        from.end() == IntervalType.Unit.SECOND
            ? BigDecimal.valueOf(amount, 6)
            : BigDecimal.valueOf(amount / from.end().size());
    return Numbers.convert(units, to, false);
  }

  /** As a timestamp, a time of day is today's. */
  private Object convertTime(long nanos, DataType to) {
    if (to.isTimestamp()) {
      return DateTimes.micros(
          LocalDate.now(zone).atTime(LocalTime.ofNanoOfDay(nanos)), DateTimes.zoneOf(to, zone));
    }
    return Numbers.convert(BigDecimal.valueOf(nanos, 9), to, false);
  }

  private @Nullable Object convertDateTime(Object value, DataType from, DataType to) {
    if (value instanceof Integer days) {
      return to.isTimestamp() ? DateTimes.daysToMicros(days, DateTimes.zoneOf(to, zone)) : null;
    }
    long micros = (Long) value;
    if (to.isDate()) {
      return DateTimes.microsToDays(micros, DateTimes.zoneOf(from, zone));
    }
    if (to.isTimestamp()) {
      return DateTimes.micros(
          DateTimes.local(micros, DateTimes.zoneOf(from, zone)), DateTimes.zoneOf(to, zone));
    }
    if (to.isIntegral()) {
      return Numbers.convert(
          Math.floorDiv(micros, DateTimes.MICROS_PER_SECOND), to, wrapsTimestamps);
    }
    if (to instanceof DecimalType && settings.has(Capability.EXACT_TIMESTAMP_DECIMALS)) {
      return convertNumber(BigDecimal.valueOf(micros, 6), to, to);
    }
    return convertNumber(micros / (double) DateTimes.MICROS_PER_SECOND, AtomicType.DOUBLE, to);
  }

  private @Nullable Object convertNumber(Number number, DataType from, DataType to) {
    if (to.isBoolean()) {
      return number.doubleValue() != 0;
    }
    if (to.isBinary()) {
      byte[] bytes = ByteBuffer.allocate(Long.BYTES).putLong(number.longValue()).array();
      return Bytes.of(
          Arrays.copyOfRange(bytes, Long.BYTES - Numbers.bits(from) / Byte.SIZE, Long.BYTES));
    }
    if (to == AtomicType.TIMESTAMP) {
      return secondsToTimestamp(number);
    }
    if (to instanceof IntervalType interval) {
      BigDecimal units =
          Numbers.toDecimal(number).multiply(BigDecimal.valueOf(interval.end().size()));
      return Numbers.convert(units.setScale(0, RoundingMode.HALF_UP), interval.storage(), false);
    }
    if (to instanceof DecimalType && !Double.isFinite(number.doubleValue())) {
      return null;
    }
    return Numbers.convert(number, to, mode == Cast.Mode.LEGACY);
  }

  private Object secondsToTimestamp(Number seconds) {
    if (seconds instanceof BigDecimal decimal) {
      BigDecimal micros = decimal.movePointRight(6);
      if (micros.longValue() != micros.round(MathContext.DECIMAL128).longValue()) {
        // Spark rounds when it folds, and not in generated code.
        throw Fault.unsupported(Feature.EVALUATION, Origin.NONE, "a timestamp of over 34 digits")
            .raise();
      }
      return micros.longValue();
    }
    if (!(seconds instanceof Double || seconds instanceof Float)) {
      return TimeUnit.SECONDS.toMicros(seconds.longValue());
    }
    if (!Double.isFinite(seconds.doubleValue())) {
      throw Fault.execution(CAST_INVALID_INPUT, seconds, AtomicType.DOUBLE, AtomicType.TIMESTAMP)
          .raise();
    }
    double micros = seconds.doubleValue() * DateTimes.MICROS_PER_SECOND;
    return Numbers.convert(micros, AtomicType.LONG, mode == Cast.Mode.LEGACY);
  }
}
