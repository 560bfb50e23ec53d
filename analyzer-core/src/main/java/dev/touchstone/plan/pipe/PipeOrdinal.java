package dev.touchstone.plan.pipe;

import dev.touchstone.expression.LeafExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** A position among the keys of {@code |> AGGREGATE}. It counts the columns of the input. */
@Value.Immutable
public abstract class PipeOrdinal extends LeafExpression {
  public abstract int position();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static PipeOrdinal of(int position, Origin origin) {
    return ImmutablePipeOrdinal.create(position, origin);
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'pipeordinal(").add(position()).add(")");
  }
}
