package dev.touchstone.rule.window;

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
import dev.touchstone.type.Types;
import dev.touchstone.type.value.Values;
import org.eclipse.collections.api.list.ImmutableList;

/** What Spark demands of the ends of a frame, and of the order that they are measured in. */
final class WindowFrameChecks {
  private WindowFrameChecks() {}

  static void check(WindowFrame frame, WindowSpecDefinition window) {
    ImmutableList<Expression> offsets = frame.children().reject(FrameBoundary.class::isInstance);
    for (Expression offset : offsets) {
      checkOffset(offset, frame, window);
    }
    if (frame.lower().equals(WindowFrames.LAST_ROW)
        || frame.upper().equals(WindowFrames.FIRST_ROW)) {
      throw mismatch(
          "SPECIFIED_WINDOW_FRAME_INVALID_BOUND",
          "A frame cannot start at UNBOUNDED FOLLOWING or end at UNBOUNDED PRECEDING.",
          window);
    }
    if (offsets.size() == 2) {
      checkInOrder(frame.lower(), frame.upper(), window);
    }
    if (frame.isRange()) {
      checkRange(frame, offsets, window);
    }
  }

  private static void checkOffset(
      Expression offset, WindowFrame frame, WindowSpecDefinition window) {
    DataType type = offset.dataType();
    if (!offset.isFoldable()) {
      throw mismatch(
          "SPECIFIED_WINDOW_FRAME_WITHOUT_FOLDABLE",
          "The ends of a frame must be constants.",
          window);
    }
    boolean accepted =
        frame.isRange() ? Types.isNumeric(type) || Types.isInterval(type) : type == AtomicType.INT;
    if (!accepted) {
      String wanted = frame.isRange() ? "RANGE takes a number or an interval" : "ROWS takes an INT";
      throw mismatch(
          "SPECIFIED_WINDOW_FRAME_UNACCEPTED_TYPE", wanted + ", not " + type.sql() + ".", window);
    }
  }

  private static void checkInOrder(
      Expression lower, Expression upper, WindowSpecDefinition window) {
    DataType type = lower.dataType();
    if (!type.equals(upper.dataType())) {
      throw mismatch(
          "SPECIFIED_WINDOW_FRAME_DIFF_TYPES",
          "The ends of the frame differ in type: "
              + type.sql()
              + " and "
              + upper.dataType().sql()
              + ".",
          window);
    }
    if (type == AtomicType.CALENDAR_INTERVAL) {
      return;
    }
    Object from = Interpreter.fold(lower);
    Object to = Interpreter.fold(upper);
    if (from != null && to != null && Values.compare(from, to, type) > 0) {
      throw mismatch(
          "SPECIFIED_WINDOW_FRAME_WRONG_COMPARISON", "The frame ends before it starts.", window);
    }
  }

  private static void checkRange(
      WindowFrame frame, ImmutableList<Expression> offsets, WindowSpecDefinition window) {
    boolean unbounded =
        frame.lower().equals(WindowFrames.FIRST_ROW) && frame.upper().equals(WindowFrames.LAST_ROW);
    if (!unbounded && window.order().isEmpty()) {
      throw mismatch("RANGE_FRAME_WITHOUT_ORDER", "A bounded RANGE needs an ORDER BY.", window);
    }
    if (offsets.isEmpty()) {
      return;
    }
    if (window.order().size() > 1) {
      throw mismatch(
          "RANGE_FRAME_MULTI_ORDER",
          "A RANGE with an offset needs exactly one key in ORDER BY.",
          window);
    }
    DataType key = window.order().get(0).dataType();
    DataType offset = offsets.get(0).dataType();
    if (!measures(offset, key)) {
      throw mismatch(
          "RANGE_FRAME_INVALID_TYPE",
          "An offset of type " + offset.sql() + " does not suit a key of type " + key.sql() + ".",
          window);
    }
  }

  private static boolean measures(DataType offset, DataType key) {
    if (key == AtomicType.DATE) {
      return offset == AtomicType.INT
          || Types.isYearMonth(offset)
          || offset.equals(IntervalType.DAYS);
    }
    if (Types.isTimestamp(key)) {
      return Types.isInterval(offset);
    }
    return offset.equals(key);
  }

  private static FaultException mismatch(String kind, String message, WindowSpecDefinition window) {
    return Fault.check("DATATYPE_MISMATCH." + kind, message, window.origin()).raise();
  }
}
