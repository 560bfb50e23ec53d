package dev.touchstone.rule.window;

import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1035;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1036;

import dev.touchstone.coercion.Casts;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.window.FrameBoundary;
import dev.touchstone.expression.window.WindowFrame;
import dev.touchstone.expression.window.WindowSpecDefinition;
import dev.touchstone.function.Signature;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import org.eclipse.collections.api.list.ImmutableList;

/** Chooses and coerces the frame of a window. */
final class WindowFrames {
  static final Expression FIRST_ROW =
      FrameBoundary.of(FrameBoundary.Kind.UNBOUNDED_PRECEDING, Origin.NONE);

  static final Expression LAST_ROW =
      FrameBoundary.of(FrameBoundary.Kind.UNBOUNDED_FOLLOWING, Origin.NONE);

  static final WindowFrame WHOLE_PARTITION =
      WindowFrame.of(false, FIRST_ROW, LAST_ROW, Origin.NONE).asDefault();

  private WindowFrames() {}

  /** The frame that the function demands, else the one that was written, else the default. */
  static WindowFrame frameOf(Expression function, WindowSpecDefinition window, Settings settings) {
    WindowFrame written = (WindowFrame) window.frame().orElse(null);
    WindowFrame demanded =
        function instanceof Call call && call.routine() instanceof Signature signature
            ? signature.demandedFrame(call)
            : null;
    if (demanded == null) {
      if (written == null) {
        return window.order().isEmpty() ? WHOLE_PARTITION : WindowFrame.soFar(true).asDefault();
      }
      return coerced(written, window.order(), settings);
    }
    if (written != null && !written.equals(demanded)) {
      boolean isOffset = !(demanded.lower() instanceof FrameBoundary);
      throw (isOffset
              ? Fault.resolution(
                  _LEGACY_ERROR_TEMP_1035, written.origin(), ((Call) function).routine().name())
              : Fault.resolution(
                  _LEGACY_ERROR_TEMP_1036,
                  written.origin(),
                  written.toString(),
                  demanded.toString(),
                  function,
                  demanded))
          .raise();
    }
    return written == null ? demanded.asDefault() : written;
  }

  /** The offsets of a RANGE take the type of the key, unless that is a date or a timestamp. */
  private static WindowFrame coerced(
      WindowFrame frame, ImmutableList<Expression> order, Settings settings) {
    if (!frame.isRange() || order.size() != 1) {
      return frame;
    }
    DataType key = order.get(0).dataType();
    if (key.isDate() || key == AtomicType.TIMESTAMP) {
      return frame;
    }
    Cast.Mode mode = Cast.Mode.of(settings);
    return (WindowFrame)
        frame.mapChildren(
            end ->
                end instanceof FrameBoundary || !Casts.canCast(end.dataType(), key, mode)
                    ? end
                    : Cast.implicit(end, key, settings));
  }
}
