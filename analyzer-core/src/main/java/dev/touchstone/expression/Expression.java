package dev.touchstone.expression;

import dev.touchstone.tree.Node;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import dev.touchstone.type.UnknownType;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.immutables.value.Value;

/** A term that stands for a value. */
public abstract class Expression extends Node {
  public abstract ImmutableList<Expression> children();

  /** Applies the change to each child once, in order; returns this node if none changed. */
  public abstract Expression mapChildren(UnaryOperator<Expression> change);

  /** The type. Only a resolved expression has one. */
  public DataType dataType() {
    throw new IllegalStateException("Not resolved: " + this);
  }

  @Value.Check
  protected final void summarize() {
    int traits = traitsOver(childTraits() & ~Trait.NULLABLE);
    if ((traits & Trait.UNRESOLVED) == 0
        && (this instanceof LambdaVariable
            || (this instanceof NamedExpression && !(this instanceof Alias)))) {
      traits |= Trait.when(dataType() instanceof UnknownType, Trait.UNKNOWN);
    }
    summarizedAs(
        traits | Trait.when((traits & Trait.UNRESOLVED) == 0 && mayBeNull(), Trait.NULLABLE));
  }

  /** This node's traits, given those that rise from its children. */
  protected int traitsOver(int below) {
    return below;
  }

  protected int childTraits() {
    return Trait.of(children());
  }

  /** Computes {@link #nullable}, once, for a resolved expression. */
  protected boolean mayBeNull() {
    return (childTraits() & Trait.NULLABLE) != 0;
  }

  public final boolean nullable() {
    return has(Trait.NULLABLE);
  }

  public final boolean isResolved() {
    return !has(Trait.UNRESOLVED);
  }

  public final boolean isFoldable() {
    return !has(Trait.NOT_FOLDABLE | Trait.REPLACEABLE | Trait.UNRESOLVED);
  }

  /**
   * Whether a node of the same class, with as many children, is equal to this one in all but those.
   * It rests on the node's own equality, so no attribute can be forgotten.
   */
  public final boolean hasHeadOf(Expression other) {
    Iterator<Expression> others = other.children().iterator();
    return mapChildren(unused -> others.next()).equals(other);
  }

  /** The name that Spark gives a column of this expression. */
  public final String prettyName() {
    return new Text(Text.Style.NAME).add(this).toString();
  }

  /**
   * Replaces, from the top, each part for which the change returns another node, without entering
   * the replacement. It skips parts that have none of the traits, and the plans of subqueries.
   */
  public final Expression replace(int traits, UnaryOperator<Expression> change) {
    if (!has(traits)) {
      return this;
    }
    Expression changed = change.apply(this);
    return changed != this ? changed : mapChildren(child -> child.replace(traits, change));
  }

  /** The outermost parts of a kind, left to right, among those that have one of the traits. */
  public final <T> MutableList<T> find(int traits, Class<T> kind) {
    MutableList<T> found = Lists.mutable.empty();
    forEach(traits, kind, found::add);
    return found;
  }

  /** Visits what {@link #find} lists. */
  public final <T> void forEach(int traits, Class<T> kind, Consumer<? super T> action) {
    if (!has(traits)) {
      return;
    }
    if (kind.isInstance(this)) {
      action.accept(kind.cast(this));
      return;
    }
    ImmutableList<Expression> children = children();
    for (int i = 0; i < children.size(); i++) {
      children.get(i).forEach(traits, kind, action);
    }
  }
}
