package dev.touchstone.expression.window;

import dev.touchstone.expression.LeafExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import java.util.Locale;
import org.immutables.value.Value;

/** An end of a frame that is not an offset. */
@Value.Immutable
public abstract class FrameBoundary extends LeafExpression {
  /** Which end. */
  public enum Kind {
    UNBOUNDED_PRECEDING,
    CURRENT_ROW,
    UNBOUNDED_FOLLOWING
  }

  public abstract Kind kind();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static FrameBoundary of(Kind kind, Origin origin) {
    return ImmutableFrameBoundary.create(kind, origin);
  }

  @Override
  public DataType dataType() {
    return AtomicType.NULL;
  }

  @Override
  public void describe(Text text) {
    if (text.isName()) {
      text.add(kind().name().replace('_', ' '));
    } else {
      text.add(kind().name().replace("_", "").toLowerCase(Locale.ROOT)).add("$()");
    }
  }
}
