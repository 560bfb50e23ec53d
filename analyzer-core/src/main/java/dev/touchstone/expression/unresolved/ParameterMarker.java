package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LeafExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.Optional;
import org.immutables.value.Value;

/** {@code :name} or {@code ?}, with the value that was given for it, if any. */
@Value.Immutable
public abstract class ParameterMarker extends LeafExpression {
  public abstract String name();

  public abstract Optional<Expression> value();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static ParameterMarker of(String name, Optional<Expression> value, Origin origin) {
    return ImmutableParameterMarker.create(name, value, origin);
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add(":").add(name());
  }
}
