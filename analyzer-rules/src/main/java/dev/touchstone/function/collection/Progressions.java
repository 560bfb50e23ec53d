package dev.touchstone.function.collection;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__SEQUENCE_WRONG_INPUT_TYPES;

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
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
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
    long start = arguments.bigint(0);
    long stop = arguments.bigint(1);
    LongUnaryOperator term = term(arguments, start <= stop ? 1 : -1);
    int direction = Long.compare(term.applyAsLong(1), start);
    if (start != stop && direction != Long.compare(stop, start)) {
      throw arguments.unsupported("with a step that leads away from the end");
    }
    DataType stored =
        arguments.type(0).isTimestamp()
            ? AtomicType.LONG
            : arguments.type(0).isDate() ? AtomicType.INT : arguments.type(0);
    List<Object> terms = new ArrayList<>();
    for (long next = start; next >= Math.min(start, stop) && next <= Math.max(start, stop); ) {
      terms.add(Numbers.wrap(next, stored));
      if (next == stop) {
        break;
      }
      Budget.cells(1);
      next = term.applyAsLong(terms.size());
    }
    return terms;
  }

  /** The term at each index. */
  private static LongUnaryOperator term(Arguments arguments, int direction) {
    long start = arguments.bigint(0);
    DataType type = arguments.type(0);
    if (type.isIntegral()) {
      long step = arguments.count() > 2 ? arguments.bigint(2) : direction;
      return index -> start + index * step;
    }
    CalendarInterval step =
        arguments.count() > 2 ? arguments.interval(2) : new CalendarInterval(0, direction, 0);
    boolean dates = type.isDate();
    if (dates && step.microseconds() != 0) {
      throw arguments.unsupported("over dates in steps that are not whole days");
    }
    ZoneId zone = dates ? ZoneOffset.UTC : DateTimes.zoneOf(type, arguments.settings().timeZone());
    LocalDateTime first = DateTimes.local(dates ? start * DateTimes.MICROS_PER_DAY : start, zone);
    return index -> {
      LocalDateTime local = first.plusMonths(index * step.months()).plusDays(index * step.days());
      return dates
          ? local.toLocalDate().toEpochDay()
          : DateTimes.micros(local, zone) + index * step.microseconds();
    };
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
