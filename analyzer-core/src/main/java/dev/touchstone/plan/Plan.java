package dev.touchstone.plan;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A relational operator with everything below it. */
public abstract class Plan extends Node {
  /** What {@link #maxRows} gives when no bound is known. */
  public static final long UNBOUNDED = -1;

  /** What a node computes once from its children. */
  public record Summary(
      int traits, int expressionTraits, ImmutableList<Attribute> output, long maxRows) {}

  public abstract ImmutableList<Plan> children();

  /** Applies the change to each child once, in order; returns this node if none changed. */
  public abstract Plan mapChildren(UnaryOperator<Plan> change);

  /** This operator's own expressions, in the order of {@link #mapExpressions}. */
  public ImmutableList<Expression> expressions() {
    return Lists.immutable.empty();
  }

  /** Applies the change to each of this operator's own expressions once, in order. */
  public Plan mapExpressions(UnaryOperator<Expression> change) {
    return this;
  }

  @Value.Derived
  @Value.Auxiliary
  public Summary summary() {
    int own = Trait.of(expressions()) & ~Trait.NULLABLE;
    int traits = traitsOver(own | (childTraits() & Trait.OF_PLANS));
    return (traits & Trait.UNRESOLVED) == 0
        ? new Summary(traits, own, deriveOutput(), deriveMaxRows())
        : new Summary(traits, own, Lists.immutable.empty(), UNBOUNDED);
  }

  /** This node's traits, given those of its expressions and those that rise from its children. */
  protected int traitsOver(int below) {
    return below;
  }

  protected int childTraits() {
    return Trait.of(children());
  }

  /** Computes {@link #output}, once, when nothing below is unresolved. */
  protected ImmutableList<Attribute> deriveOutput() {
    return Lists.immutable.empty();
  }

  protected long deriveMaxRows() {
    return UNBOUNDED;
  }

  @Override
  public final int traits() {
    return summary().traits();
  }

  /** Whether this operator's own expressions have any of the traits. */
  public final boolean expressionsHave(int traits) {
    return (summary().expressionTraits() & traits) != 0;
  }

  /** Whether a child has any of the traits. */
  public final boolean childrenHave(int traits) {
    return (childTraits() & traits) != 0;
  }

  /** Whether resolution is done with this plan, so that its parent may build on its shape. */
  public final boolean isResolved() {
    return !has(Trait.TO_RESOLVE);
  }

  /** The columns; none while the plan has the trait {@link Trait#UNRESOLVED}. */
  public final ImmutableList<Attribute> output() {
    return summary().output();
  }

  /** The bound on rows that Spark knows, or {@link #UNBOUNDED}. */
  public final long maxRows() {
    return summary().maxRows();
  }

  /** The join keys that USING and NATURAL leave out, and that a qualified name can still reach. */
  public ImmutableList<Attribute> hiddenOutput() {
    return has(Trait.HIDDEN_OUTPUT)
        ? children().flatCollect(Plan::hiddenOutput)
        : Lists.immutable.empty();
  }

  /** The first word of the operator's line, such as Union. */
  public final String nodeName() {
    return toString().split("\\W", 2)[0];
  }

  public final StructType schema() {
    return new StructType(
        output().collect(c -> new StructField(c.name(), c.dataType(), c.nullable())));
  }
}
