package dev.touchstone.expression;

import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** A fault, left where the expression stood. No rule looks inside. */
@Value.Immutable
public abstract class InvalidExpression extends LeafExpression {
  public abstract Fault fault();

  public abstract Expression original();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static InvalidExpression of(Fault fault, Expression original) {
    return ImmutableInvalidExpression.create(fault, original, original.origin());
  }

  /** Whether this is a name that no column fitted. */
  public boolean isUnknownName() {
    return fault().condition().isUnknownColumn();
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.UNRESOLVED | Trait.INVALID;
  }

  @Override
  public void describe(Text text) {
    text.add(original());
  }
}
