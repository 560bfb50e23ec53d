package dev.touchstone.evaluate;

import static dev.touchstone.error.Condition.BIN_BY_INVALID_RANGE;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.datetime.TimeBuckets;
import dev.touchstone.plan.time.BinBy;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates BIN BY. */
final class Bins {
  private Bins() {}

  static List<Row> rows(BinBy bins, Frame frame) {
    BinBy.Grid grid = bins.grid();
    TimeBuckets buckets =
        new TimeBuckets(
            grid.width(),
            IntervalType.DAY_TIME,
            grid.alignment(),
            grid.zone().orElse(ZoneOffset.UTC));
    List<Row> result = new ArrayList<>();
    for (Frame input : Operators.each(bins.child(), frame)) {
      List<@Nullable Object> range = input.values(bins.range());
      if (!(range.get(0) instanceof Long from && range.get(1) instanceof Long to)) {
        Row.add(result, shares(bins, input, null).followedBy(Row.ofNulls(bins.added().size())));
        continue;
      }
      if (from > to) {
        DataType type = bins.range().getFirst().dataType();
        throw Fault.execution(BIN_BY_INVALID_RANGE, text(from, type, frame), text(to, type, frame))
            .raise();
      }
      long index = buckets.indexOf(from);
      long end;
      do {
        long start = buckets.start(index);
        end = buckets.start(++index);
        double ratio =
            from.equals(to)
                ? 1
                : (double) (Math.min(end, to) - Math.max(start, from)) / (to - from);
        Row.add(result, shares(bins, input, ratio).followedBy(Row.of(List.of(start, end, ratio))));
      } while (end < to);
    }
    return result;
  }

  private static Row shares(BinBy bins, Frame input, @Nullable Double ratio) {
    List<@Nullable Object> values = new ArrayList<>();
    for (Attribute column : bins.child().output()) {
      Object value = input.value(column);
      values.add(bins.inPlaceOf(column) == column ? value : share(value, ratio));
    }
    return Row.of(values);
  }

  private static @Nullable Object share(@Nullable Object value, @Nullable Double ratio) {
    if (value == null || ratio == null) {
      return null;
    }
    if (value instanceof Float single) {
      return (float) (single * ratio);
    }
    return (Double) value * ratio;
  }

  private static String text(long time, DataType type, Frame frame) {
    return String.valueOf(
        frame.value(Cast.forced(Literal.of(time, type), AtomicType.STRING, frame.settings())));
  }
}
