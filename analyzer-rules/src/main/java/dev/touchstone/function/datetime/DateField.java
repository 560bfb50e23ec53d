package dev.touchstone.function.datetime;

import dev.touchstone.type.IntervalType;
import java.time.LocalDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** The fields that {@code extract} knows, each with its other spellings. */
enum DateField {
  YEAR("Y", "YEARS", "YR", "YRS"),
  YEAROFWEEK,
  QUARTER("QTR"),
  MONTH("MON", "MONS", "MONTHS"),
  WEEK("W", "WEEKS"),
  DAY("D", "DAYS"),
  DAYOFWEEK("DOW"),
  DAYOFWEEK_ISO("DOW_ISO"),
  DOY,
  HOUR("H", "HOURS", "HR", "HRS"),
  MINUTE("M", "MIN", "MINS", "MINUTES"),
  SECOND("S", "SEC", "SECONDS", "SECS");

  @SuppressWarnings("ImmutableEnumChecker") // It does not know Eclipse's immutable lists.
  private final ImmutableList<String> spellings;

  DateField(String... spellings) {
    this.spellings = Lists.immutable.of(spellings);
  }

  static Optional<DateField> named(String name) {
    String wanted = name.toUpperCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(f -> f.name().equals(wanted) || f.spellings.contains(wanted))
        .findFirst();
  }

  boolean isOfTime() {
    return compareTo(HOUR) >= 0;
  }

  /** The unit of an interval that has this field's name. */
  Optional<IntervalType.Unit> unit() {
    return Arrays.stream(IntervalType.Unit.values())
        .filter(unit -> unit.name().equals(name()))
        .findFirst();
  }

  int of(LocalDateTime time) {
    return switch (this) {
      case YEAR -> time.getYear();
      case YEAROFWEEK -> time.get(IsoFields.WEEK_BASED_YEAR);
      case QUARTER -> time.get(IsoFields.QUARTER_OF_YEAR);
      case MONTH -> time.getMonthValue();
      case WEEK -> time.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
      case DAY -> time.getDayOfMonth();
      case DAYOFWEEK -> time.getDayOfWeek().plus(1).getValue();
      case DAYOFWEEK_ISO -> time.getDayOfWeek().getValue();
      case DOY -> time.getDayOfYear();
      case HOUR -> time.getHour();
      case MINUTE -> time.getMinute();
      case SECOND -> time.get(ChronoField.SECOND_OF_MINUTE);
    };
  }
}
