package dev.touchstone.rule.window;

import dev.touchstone.coercion.Casts;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.window.FrameBoundary;
import dev.touchstone.expression.window.WindowFrame;
import dev.touchstone.expression.window.WindowSpecDefinition;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.window.WindowFunctions;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.Types;
import dev.touchstone.type.value.Values;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Chooses, coerces and checks the frame of a window. */
final class WindowFrames {
  private static final Expression FIRST_ROW =
      FrameBoundary.of(FrameBoundary.Kind.UNBOUNDED_PRECEDING, Origin.NONE);
  private static final Expression CURRENT_ROW =
      FrameBoundary.of(FrameBoundary.Kind.CURRENT_ROW, Origin.NONE);
  private static final Expression LAST_ROW =
      FrameBoundary.of(FrameBoundary.Kind.UNBOUNDED_FOLLOWING, Origin.NONE);

  static final WindowFrame WHOLE_PARTITION =
      WindowFrame.of(false, FIRST_ROW, LAST_ROW, Origin.NONE);
  private static final WindowFrame ROWS_SO_FAR =
      WindowFrame.of(false, FIRST_ROW, CURRENT_ROW, Origin.NONE);
  private static final WindowFrame RANGE_SO_FAR =
      WindowFrame.of(true, FIRST_ROW, CURRENT_ROW, Origin.NONE);

  private WindowFrames() {}

  /** The frame that the function demands, else the one that was written, else the default. */
  static WindowFrame frameOf(Expression function, WindowSpecDefinition window, Settings settings) {
    WindowFrame written = (WindowFrame) window.frame().orElse(null);
    WindowFrame demanded = function instanceof Call call ? demandedBy(call) : null;
    if (demanded == null) {
      if (written == null) {
        return window.order().isEmpty() ? WHOLE_PARTITION : RANGE_SO_FAR;
      }
      return coerced(written, window.order(), settings);
    }
    if (written != null && !written.equals(demanded)) {
      boolean isOffset = !(demanded.lower() instanceof FrameBoundary);
      throw Fault.resolution(
              isOffset ? "_LEGACY_ERROR_TEMP_1035" : "_LEGACY_ERROR_TEMP_1036",
              "The frame of "
                  + function.prettyName()
                  + " is always "
                  + demanded.prettyName()
                  + "; leave it out.",
              written.origin())
          .raise();
    }
    return written == null ? demanded : written;
  }

  private static @Nullable WindowFrame demandedBy(Call call) {
    return switch (call.routine().name()) {
      case "row_number", "rank", "dense_rank", "percent_rank", "ntile", "counter_diff" ->
          ROWS_SO_FAR;
      case "cume_dist" -> RANGE_SO_FAR;
      case "lag", "lead" -> {
        Expression offset = WindowFunctions.rowsAhead(call);
        yield WindowFrame.of(false, offset, offset, call.origin());
      }
      default -> null;
    };
  }

  /** The offsets of a RANGE take the type of the key, unless that is a date or a timestamp. */
  private static WindowFrame coerced(
      WindowFrame frame, ImmutableList<Expression> order, Settings settings) {
    if (!frame.isRange() || order.size() != 1) {
      return frame;
    }
    DataType key = order.get(0).dataType();
    if (key == AtomicType.DATE || key == AtomicType.TIMESTAMP) {
      return frame;
    }
    Cast.Mode mode = settings.ansi() ? Cast.Mode.ANSI : Cast.Mode.LEGACY;
    return (WindowFrame)
        frame.mapChildren(
            end ->
                end instanceof FrameBoundary || !Casts.canCast(end.dataType(), key, mode)
                    ? end
                    : Cast.implicit(end, key, settings));
  }

  static void check(WindowFrame frame, WindowSpecDefinition window) {
    ImmutableList<Expression> offsets = frame.children().reject(FrameBoundary.class::isInstance);
    for (Expression offset : offsets) {
      checkOffset(offset, frame, window);
    }
    if (frame.lower().equals(LAST_ROW) || frame.upper().equals(FIRST_ROW)) {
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
        frame.isRange()
            ? Types.isNumeric(type)
                || type instanceof IntervalType
                || type == AtomicType.CALENDAR_INTERVAL
            : type == AtomicType.INT;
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
    boolean unbounded = frame.lower().equals(FIRST_ROW) && frame.upper().equals(LAST_ROW);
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
          || offset.equals(new IntervalType(IntervalType.Unit.DAY, IntervalType.Unit.DAY));
    }
    if (Types.isTimestamp(key)) {
      return offset instanceof IntervalType || offset == AtomicType.CALENDAR_INTERVAL;
    }
    return offset.equals(key);
  }

  private static FaultException mismatch(String kind, String message, WindowSpecDefinition window) {
    return Fault.check("DATATYPE_MISMATCH." + kind, message, window.origin()).raise();
  }
}
