package dev.touchstone.coercion;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.type.DataType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.value.DateTimes;
import dev.touchstone.type.value.TimeText;
import dev.touchstone.type.value.Utf8;

/** Converts a value to TIME. */
final class TimeConversion {
  private TimeConversion() {}

  static long convert(Object value, DataType from, TimeType to, Settings settings) {
    if (value instanceof String raw) {
      String text = Utf8.toJava(raw);
      long nanos = TimeText.parse(text).orElseThrow(() -> TextConversion.invalid(text, to));
      // An older Spark keeps the microseconds of a text, whatever the type.
      return (settings.has(Capability.NANOSECOND_TIMES) ? to : TimeType.DEFAULT).truncate(nanos);
    }
    return to.truncate(
        from instanceof TimeType
            ? (Long) value
            : DateTimes.local((Long) value, DateTimes.zoneOf(from, settings.timeZone()))
                .toLocalTime()
                .toNanoOfDay());
  }
}
