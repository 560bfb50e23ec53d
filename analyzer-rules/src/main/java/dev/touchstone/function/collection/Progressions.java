package dev.touchstone.function.collection;

import static dev.touchstone.error.Condition.COLLECTION_SIZE_LIMIT_EXCEEDED__PARAMETER;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__SEQUENCE_WRONG_INPUT_TYPES;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_3242;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Cast;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Invocation;
import dev.touchstone.tree.Nodes;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.TypeCollection;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.CalendarInterval;
import dev.touchstone.type.value.DateTimes;
import java.math.BigInteger;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.eclipse.collections.api.list.ImmutableList;

/** Binds and evaluates {@code sequence}. */
final class Progressions {
  private Progressions() {}

  /** Spark casts every argument but an interval to the common type, even one that has it. */
  static Invocation coerce(Invocation written) {
    Invocation call = written;
    ImmutableList<DataType> points = call.types().reject(DataType::isInterval);
    if (points.distinct().size() > 1) {
      DataType common = call.coercion().widerType(points).orElseThrow(() -> wrongTypes(written));

      call =
          call.with(
              Nodes.map(
                  call.arguments(),
                  a -> a.dataType().isInterval() ? a : Cast.forced(a, common, written.settings())));
    }
    DataType type = call.type(0);
    boolean fits =
        type.isIntegral()
            ? call.count() == 2 || call.type(2).equals(type)
            : type.isDateTime() && (call.count() == 2 || call.type(2).isInterval());
    if (!fits || !type.equals(call.type(1))) {
      throw wrongTypes(call);
    }
    return call;
  }

  static Object evaluate(Arguments arguments) {
    DataType type = arguments.type(0);
    long start = arguments.bigint(0);
    long stop = arguments.bigint(1);
    int direction = start <= stop ? 1 : -1;
    if (type.isIntegral()) {
      return evenly(arguments, arguments.count() > 2 ? arguments.bigint(2) : direction, type);
    }
    CalendarInterval step =
        arguments.count() > 2 ? arguments.interval(2) : new CalendarInterval(0, direction, 0);
    if (step.months() == 0 && step.days() == 0 && type.isDate()) {
      throw arguments.error(
          _LEGACY_ERROR_TEMP_3242,
          arguments.type(2).isDayTime()
              ? "interval day to second"
              : arguments.type(2).isYearMonth() ? "interval year to month" : "interval");
    }
    if (step.months() == 0 && (type.isDate() ? step.microseconds() : step.days()) == 0) {
      return type.isDate()
          ? evenly(arguments, step.days(), AtomicType.INT)
          : evenly(arguments, step.microseconds(), AtomicType.LONG);
    }
    return byCalendar(arguments, step);
  }

  private static Object evenly(Arguments arguments, long step, DataType stored) {
    long start = arguments.bigint(0);
    long count = count(arguments, start, arguments.bigint(1), step);
    return LongStream.range(0, Budget.cells(count))
        .mapToObj(index -> Numbers.wrap(start + index * step, stored))
        .toList();
  }

  private static long count(Arguments arguments, long start, long stop, long step) {
    if (start == stop) {
      return 1;
    }
    if (Long.signum(step) != Long.compare(stop, start)) {
      throw arguments.crash("The step leads away from the end.");
    }
    BigInteger steps =
        BigInteger.valueOf(stop)
            .subtract(BigInteger.valueOf(start))
            .divide(BigInteger.valueOf(step));
    return Elements.checkSize(
        arguments, COLLECTION_SIZE_LIMIT_EXCEEDED__PARAMETER, steps.add(BigInteger.ONE));
  }

  /**
   * Each term is so many steps from the start, so that the end of a month is not lost on the way.
   */
  private static Object byCalendar(Arguments arguments, CalendarInterval step) {
    boolean dates = arguments.type(0).isDate();
    ZoneId zone = DateTimes.zoneOf(arguments.type(0), arguments.settings().timeZone());
    long start = dates ? DateTimes.daysToMicros(arguments.integer(0), zone) : arguments.bigint(0);
    long stop = dates ? DateTimes.daysToMicros(arguments.integer(1), zone) : arguments.bigint(1);
    long shortest =
        step.microseconds() + (28L * step.months() + step.days()) * DateTimes.MICROS_PER_DAY;
    count(arguments, start, stop, shortest);
    ZonedDateTime first = DateTimes.instant(start).atZone(zone);
    List<Object> terms = new ArrayList<>();
    for (long next = start; shortest > 0 ? next <= stop : next >= stop; ) {
      Budget.cells(2);
      terms.add(dates ? (Object) DateTimes.microsToDays(next, zone) : (Object) next);
      long index = terms.size();
      next =
          DateTimes.micros(
              first
                  .plusMonths(index * step.months())
                  .plusDays(index * step.days())
                  .plus(index * step.microseconds(), ChronoUnit.MICROS)
                  .toInstant());
    }
    return terms;
  }

  private static FaultException wrongTypes(Invocation call) {
    return call.mismatch(
        DATATYPE_MISMATCH__SEQUENCE_WRONG_INPUT_TYPES,
        TypeCollection.of(AtomicType.TIMESTAMP, AtomicType.TIMESTAMP_NTZ, AtomicType.DATE),
        TypeCollection.of(
            AtomicType.CALENDAR_INTERVAL,
            TypeFamily.YEAR_MONTH_INTERVAL,
            TypeFamily.DAY_TIME_INTERVAL),
        TypeFamily.INTEGRAL);
  }
}
