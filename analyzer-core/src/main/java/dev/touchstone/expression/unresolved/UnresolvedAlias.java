package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnaryExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** An item of a select list, or {@code x AS name} in a struct, before it has an id. */
@Value.Immutable
public abstract class UnresolvedAlias extends UnaryExpression {
  /** Where the name comes from. */
  public enum Naming {
    EXPLICIT,
    /** The item is a bare name, and keeps its last part. */
    COLUMN,
    GENERATED
  }

  @Override
  public abstract Expression child();

  public abstract Naming naming();

  /** Empty when the name is to be generated. */
  public abstract String name();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedAlias of(Expression child, Naming naming, String name, Origin origin) {
    return ImmutableUnresolvedAlias.create(child, naming, name, origin);
  }

  @Override
  public UnresolvedAlias withChild(Expression child) {
    return of(child, naming(), name(), origin());
  }

  public static UnresolvedAlias named(Expression child, String name, Origin origin) {
    return of(child, Naming.EXPLICIT, name, origin);
  }

  /** An item without AS. */
  public static UnresolvedAlias unnamed(Expression child) {
    return child instanceof UnresolvedAttribute column
        ? of(child, Naming.COLUMN, column.nameParts().getLast(), child.origin())
        : of(child, Naming.GENERATED, "", child.origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add(child());
    if (naming() == Naming.EXPLICIT) {
      text.add(" AS ").add(name());
    }
  }
}
