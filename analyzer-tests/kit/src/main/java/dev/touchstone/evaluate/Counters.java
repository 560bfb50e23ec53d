package dev.touchstone.evaluate;

import static dev.touchstone.error.Condition.COUNTER_DIFF_NEGATIVE_COUNTER_VALUE;
import static dev.touchstone.error.Condition.COUNTER_DIFF_START_TIME_DECREASED;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.type.DataType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.ValueText;
import dev.touchstone.type.value.Values;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates {@code counter_diff}. */
final class Counters {
  private Counters() {}

  /**
   * By how much the counter rose since its last reading; NULL if it was reset, as a fall or a later
   * start shows.
   */
  static @Nullable Object increase(Call call, List<Frame> rows, int row) {
    Expression counter = call.arguments().get(0);
    DataType type = counter.dataType();
    Frame current = rows.get(row);
    Object value = current.value(counter);
    if (value == null) {
      return null;
    }
    if (Numbers.real(value) < 0) {
      throw Fault.execution(
              COUNTER_DIFF_NEGATIVE_COUNTER_VALUE, Quote.id(call.routine().name()), value)
          .raise();
    }
    for (int i = row - 1; i >= 0; i--) {
      Budget.step();
      Object earlier = rows.get(i).value(counter);
      if (earlier != null) {
        if (hasRestarted(call, rows.get(i), current) || Values.compare(value, earlier, type) < 0) {
          return null;
        }
        Number difference =
            type.isFloatingPoint()
                ? (Number) (Numbers.real(value) - Numbers.real(earlier))
                : Numbers.toDecimal((Number) value).subtract(Numbers.toDecimal((Number) earlier));
        return Numbers.convert(difference, call.dataType(), true);
      }
    }
    return null;
  }

  private static boolean hasRestarted(Call call, Frame earlier, Frame current) {
    Expression start = call.arguments().getLast();
    if (call.arguments().size() < 2
        || !(earlier.value(start) instanceof Long before)
        || !(current.value(start) instanceof Long now)) {
      return false;
    }
    if (now < before) {
      ZoneId zone = current.settings().timeZone();
      throw Fault.execution(
              COUNTER_DIFF_START_TIME_DECREASED,
              Quote.id(call.routine().name()),
              ValueText.of(before, start.dataType(), zone),
              ValueText.of(now, start.dataType(), zone))
          .raise();
    }
    return now > before;
  }
}
