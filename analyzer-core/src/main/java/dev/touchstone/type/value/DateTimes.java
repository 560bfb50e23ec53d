package dev.touchstone.type.value;

import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Converts between {@code java.time} and the days and microseconds that values are kept as. */
public final class DateTimes {
  public static final long MICROS_PER_SECOND = 1_000_000;
  public static final long MICROS_PER_MINUTE = 60 * MICROS_PER_SECOND;
  public static final long MICROS_PER_HOUR = 60 * MICROS_PER_MINUTE;
  public static final long MICROS_PER_DAY = 24 * MICROS_PER_HOUR;

  private DateTimes() {}

  public static Instant instant(long micros) {
    return Instant.ofEpochSecond(
        Math.floorDiv(micros, MICROS_PER_SECOND), Math.floorMod(micros, MICROS_PER_SECOND) * 1000);
  }

  /** Throws an ArithmeticException if the instant is out of range. */
  public static long micros(Instant instant) {
    long seconds = instant.getEpochSecond();
    long fraction = instant.getNano() / 1000;
    // The earliest timestamp has a second that alone would overflow.
    long borrowed = seconds < 0 ? 1 : 0;
    return Math.addExact(
        Math.multiplyExact(seconds + borrowed, MICROS_PER_SECOND),
        fraction - borrowed * MICROS_PER_SECOND);
  }

  public static long micros(LocalDateTime local, ZoneId zone) {
    return micros(local.atZone(zone).toInstant());
  }

  /** The wall clock in the zone. A TIMESTAMP_NTZ is read in UTC. */
  public static LocalDateTime local(long micros, ZoneId zone) {
    return LocalDateTime.ofInstant(instant(micros), zone);
  }

  public static int days(LocalDate date) {
    return Math.toIntExact(date.toEpochDay());
  }

  public static int microsToDays(long micros, ZoneId zone) {
    return days(local(micros, zone).toLocalDate());
  }

  public static long daysToMicros(int days, ZoneId zone) {
    return micros(LocalDate.ofEpochDay(days).atStartOfDay(zone).toInstant());
  }

  /** The zone in which values of a timestamp type are read. */
  public static ZoneId zoneOf(DataType type, ZoneId sessionZone) {
    return type == AtomicType.TIMESTAMP_NTZ ? ZoneOffset.UTC : sessionZone;
  }
}
