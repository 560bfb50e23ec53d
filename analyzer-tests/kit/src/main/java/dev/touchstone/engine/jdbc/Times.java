package dev.touchstone.engine.jdbc;

import java.sql.Date;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads dates and times. The classes of {@code java.sql} pass through the JVM's zone and the Julian
 * calendar, which both have gaps, so they serve only where a driver offers nothing else.
 */
final class Times {
  /** The ten days that the Julian calendar lacks are moved onto the ten from this one. */
  private static final LocalDate CUTOVER = LocalDate.of(1582, 10, 15);

  private final ZoneRules zone = ZoneId.systemDefault().getRules();
  private boolean mayHaveShifted;

  /** A cell's value, as one of {@code java.time} if the driver can give that. */
  static @Nullable Object read(ResultSet result, int column) throws SQLException {
    Object value = result.getObject(column);
    try {
      if (value instanceof Timestamp) {
        return result.getObject(column, LocalDateTime.class);
      }
      return value instanceof Date ? result.getObject(column, LocalDate.class) : value;
    } catch (SQLException | UnsupportedOperationException | AbstractMethodError e) {
      return value;
    }
  }

  /** Whether a value that was written may not be the database's. */
  boolean mayHaveShifted() {
    return mayHaveShifted;
  }

  /** Empty for a value of any other kind. An instant is written in UTC. */
  Optional<String> text(@Nullable Object value) {
    if (value instanceof Timestamp timestamp) {
      mayHaveShifted |= isOfOtherCalendar(timestamp) || followsGap(timestamp.toLocalDateTime());
      return mayHaveShifted ? Optional.empty() : text(timestamp.toLocalDateTime());
    }
    if (value instanceof Date date) {
      mayHaveShifted |= isOfOtherCalendar(new Timestamp(date.getTime()));
      return mayHaveShifted ? Optional.empty() : Optional.of(date.toLocalDate().toString());
    }
    if (value instanceof OffsetDateTime instant) {
      // DuckDB goes by the JVM's wall clock, and so confuses the two runs of a repeated hour.
      mayHaveShifted |= zone.getValidOffsets(instant.toLocalDateTime()).size() > 1;
      return text(instant.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime());
    }
    return value instanceof LocalDateTime time
        ? Optional.of(time.format(DateTimeFormatter.ISO_LOCAL_DATE_TIME).replace('T', ' '))
        : Optional.empty();
  }

  private boolean followsGap(LocalDateTime time) {
    ZoneOffsetTransition last =
        zone.previousTransition(time.toInstant(zone.getOffset(time)).plusNanos(1));
    return last != null
        && Duration.between(last.getDateTimeAfter(), time).compareTo(last.getDuration()) < 0
        && last.isGap();
  }

  /** Drivers differ on whether an early value keeps its fields or its instant. */
  private static boolean isOfOtherCalendar(Timestamp timestamp) {
    return timestamp.before(Timestamp.valueOf(CUTOVER.plusDays(10).atStartOfDay()));
  }
}
