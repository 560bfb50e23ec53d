package dev.touchstone.function.datetime;

import dev.touchstone.type.value.DateTimeText;
import dev.touchstone.type.value.DateTimes;
import java.text.ParseException;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

/**
 * A pattern as {@link SimpleDateFormat} takes it. That counts in the Julian calendar until 1582,
 * and knows no local mean time, so an early value passes between the two by its wall clock.
 *
 * @param isLenient whether a field may run over, as it may in JSON and CSV
 */
record LegacyPattern(String pattern, Locale locale, boolean isLenient) {
  /** From 1900 on, the two calendars and their zones agree. */
  private static final long AGREED_MILLIS = -2_208_988_800_000L;

  boolean isValid() {
    try {
      formatIn(ZoneOffset.UTC);
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  boolean reads(String text) {
    ParsePosition end = new ParsePosition(0);
    return isValid() && formatIn(ZoneOffset.UTC).parse(text, end) != null && end.getIndex() > 0;
  }

  @SuppressWarnings("JavaUtilDate") // The legacy is that of these classes.
  String format(long micros, ZoneId zone) {
    SimpleDateFormat format = formatIn(zone);
    Calendar calendar = format.getCalendar();
    calendar.setTimeInMillis(Math.floorDiv(micros, 1000));
    if (calendar.getTimeInMillis() < AGREED_MILLIS) {
      LocalDateTime local = DateTimes.local(micros, zone);
      local = local.with(DateTimeText.afterReform(local.toLocalDate()));
      calendar.setLenient(true);
      calendar.set(
          local.getYear(),
          local.getMonthValue() - 1,
          local.getDayOfMonth(),
          local.getHour(),
          local.getMinute(),
          local.getSecond());
      calendar.set(Calendar.ERA, GregorianCalendar.AD);
    }
    return format.format(calendar.getTime());
  }

  @SuppressWarnings("JavaUtilDate") // The legacy is that of these classes.
  long parse(String text, ZoneId zone) {
    Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone(zone), locale);
    try {
      calendar.setTime(formatIn(zone).parse(text));
    } catch (ParseException e) {
      throw new DateTimeException(e.getMessage(), e);
    }
    if (calendar.getTimeInMillis() >= AGREED_MILLIS) {
      return Math.multiplyExact(calendar.getTimeInMillis(), 1000);
    }
    int year = calendar.get(Calendar.YEAR);
    LocalDateTime local =
        LocalDateTime.of(
            calendar.get(Calendar.ERA) == GregorianCalendar.BC ? 1 - year : year,
            calendar.get(Calendar.MONTH) + 1,
            1,
            calendar.get(Calendar.HOUR_OF_DAY),
            calendar.get(Calendar.MINUTE),
            calendar.get(Calendar.SECOND),
            calendar.get(Calendar.MILLISECOND) * 1_000_000);
    return DateTimes.micros(local.plusDays(calendar.get(Calendar.DAY_OF_MONTH) - 1L), zone);
  }

  private SimpleDateFormat formatIn(ZoneId zone) {
    SimpleDateFormat format = new SimpleDateFormat(pattern, locale);
    format.setTimeZone(TimeZone.getTimeZone(zone));
    format.setLenient(isLenient);
    return format;
  }
}
