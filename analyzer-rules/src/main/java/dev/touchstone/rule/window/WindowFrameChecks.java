package dev.touchstone.rule.window;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__RANGE_FRAME_INVALID_TYPE;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__RANGE_FRAME_MULTI_ORDER;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__RANGE_FRAME_WITHOUT_ORDER;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_DIFF_TYPES;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_INVALID_BOUND;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_UNACCEPTED_TYPE;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_WITHOUT_FOLDABLE;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_WRONG_COMPARISON;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.window.FrameBoundary;
import dev.touchstone.expression.window.WindowFrame;
import dev.touchstone.expression.window.WindowSpecDefinition;
import dev.touchstone.function.Interpreter;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.TypeCollection;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.value.Values;
import org.eclipse.collections.api.list.ImmutableList;

/** What Spark demands of the ends of a frame, and of the order that they are measured in. */
final class WindowFrameChecks {
  private WindowFrameChecks() {}

  static void check(WindowFrame frame, WindowSpecDefinition window, Settings settings) {
    ImmutableList<Expression> offsets = frame.children().reject(FrameBoundary.class::isInstance);
    for (Expression offset : offsets) {
      checkOffset(offset, frame, window);
    }
    if (frame.lower().equals(WindowFrames.LAST_ROW)
        || frame.upper().equals(WindowFrames.FIRST_ROW)) {
      throw mismatch(
          DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_INVALID_BOUND,
          window,
          frame,
          frame.upper(),
          frame.lower());
    }
    if (offsets.size() == 2) {
      checkInOrder(frame, window);
    }
    if (frame.isRange()) {
      checkRange(frame, offsets, window, settings);
    }
  }

  private static void checkOffset(
      Expression offset, WindowFrame frame, WindowSpecDefinition window) {
    DataType type = offset.dataType();
    if (!offset.isFoldable()) {
      throw mismatch(
          DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_WITHOUT_FOLDABLE,
          window,
          frame,
          offset == frame.lower() ? "lower" : "upper",
          offset);
    }
    boolean accepted =
        frame.isRange() ? type.isNumeric() || type.isInterval() : type == AtomicType.INT;
    if (!accepted) {
      String wanted = frame.isRange() ? "RANGE takes a number or an interval" : "ROWS takes an INT";
      throw mismatch(
          DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_UNACCEPTED_TYPE,
          window,
          frame,
          offset == frame.lower() ? "lower" : "upper",
          type,
          frame.isRange()
              ? TypeCollection.of(
                  TypeFamily.NUMERIC,
                  TypeFamily.DAY_TIME_INTERVAL,
                  TypeFamily.YEAR_MONTH_INTERVAL,
                  AtomicType.CALENDAR_INTERVAL)
              : AtomicType.INT,
          wanted);
    }
  }

  private static void checkInOrder(WindowFrame frame, WindowSpecDefinition window) {
    Expression lower = frame.lower();
    Expression upper = frame.upper();
    DataType type = lower.dataType();
    if (!type.equals(upper.dataType())) {
      throw mismatch(
          DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_DIFF_TYPES,
          window,
          frame,
          lower,
          upper,
          type,
          upper.dataType());
    }
    if (type.isCalendarInterval()) {
      return;
    }
    Object from = Interpreter.fold(lower);
    Object to = Interpreter.fold(upper);
    if (from != null && to != null && Values.compare(from, to, type) > 0) {
      throw mismatch(
          DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_WRONG_COMPARISON,
          window,
          frame,
          "less than or equal");
    }
  }

  private static void checkRange(
      WindowFrame frame,
      ImmutableList<Expression> offsets,
      WindowSpecDefinition window,
      Settings settings) {
    boolean unbounded =
        frame.lower().equals(WindowFrames.FIRST_ROW) && frame.upper().equals(WindowFrames.LAST_ROW);
    if (!unbounded && window.order().isEmpty()) {
      throw mismatch(DATATYPE_MISMATCH__RANGE_FRAME_WITHOUT_ORDER, window, window);
    }
    if (offsets.isEmpty()) {
      return;
    }
    if (window.order().size() > 1) {
      throw mismatch(
          DATATYPE_MISMATCH__RANGE_FRAME_MULTI_ORDER,
          window,
          window,
          window.order().makeString(","));
    }
    DataType key = window.order().get(0).dataType();
    DataType offset = offsets.get(0).dataType();
    if (!measures(offset, key, settings)) {
      throw mismatch(DATATYPE_MISMATCH__RANGE_FRAME_INVALID_TYPE, window, window, key, offset);
    }
  }

  private static boolean measures(DataType offset, DataType key, Settings settings) {
    if (key.isDate()) {
      return offset == AtomicType.INT
          || offset.isYearMonth()
          || (offset.equals(IntervalType.DAYS) && settings.has(Capability.RANGES_OF_DAYS));
    }
    if (key.isTimestamp()) {
      return offset.isInterval();
    }
    return offset.equals(key);
  }

  private static FaultException mismatch(
      Condition condition, WindowSpecDefinition window, Object... arguments) {
    return Fault.check(condition, window.origin(), arguments).raise();
  }
}
