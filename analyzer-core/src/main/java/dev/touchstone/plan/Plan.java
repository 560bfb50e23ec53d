package dev.touchstone.plan;

import dev.touchstone.error.Allowance;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.join.JoinedColumns;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

/** A relational operator with everything below it. */
public abstract class Plan extends Node {
  /** What {@link #maxRows} gives when no bound is known. */
  public static final long UNBOUNDED = -1;

  private int expressionTraits;
  private int childTraits;
  private long maxRows;
  private @Nullable JoinedColumns joinedOutput;
  private @Nullable ImmutableList<Attribute> output;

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

  /** Computes, once and from the children, what the node knows of its subtree. */
  @Value.Check
  protected final void summarize() {
    expressionTraits = expressionTraits() & ~Trait.NULLABLE;
    childTraits = childTraits();
    int traits =
        traitsOver(expressionTraits | (childTraits & Trait.OF_PLANS))
            | Trait.when(isOperation(), Trait.OPERATION);
    boolean isUnresolved = (traits & Trait.UNRESOLVED) != 0;
    maxRows = isUnresolved ? UNBOUNDED : deriveMaxRows();
    joinedOutput = isUnresolved ? null : deriveJoinedOutput();
    if (joinedOutput == null) {
      output = isUnresolved ? Lists.immutable.empty() : paid(deriveOutput());
    }
    summarizedAs(traits);
  }

  /**
   * A join gives this in place of {@link #deriveOutput}, and lists its columns only if it is asked
   * to.
   */
  protected @Nullable JoinedColumns deriveJoinedOutput() {
    return null;
  }

  /** The same columns as {@link #output}, for a join to build on. */
  public final JoinedColumns joinedOutput() {
    return joinedOutput == null ? JoinedColumns.of(output()) : joinedOutput;
  }

  private ImmutableList<Attribute> paid(ImmutableList<Attribute> columns) {
    if (!(this instanceof UnaryPlan unary && columns == unary.child().output())) {
      Allowance.columns(columns.size(), origin());
    }
    return columns;
  }

  /** This node's traits, given those of its expressions and those that rise from its children. */
  protected int traitsOver(int below) {
    return below;
  }

  /** False of an operator that can have no fault once it is made. */
  protected boolean isOperation() {
    return true;
  }

  protected int expressionTraits() {
    return Trait.of(expressions());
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

  /** Whether this operator's own expressions have any of the traits. */
  public final boolean expressionsHave(int traits) {
    return (expressionTraits & traits) != 0;
  }

  /** Whether a child has any of the traits. */
  public final boolean childrenHave(int traits) {
    return (childTraits & traits) != 0;
  }

  /** Whether resolution is done with this plan, so that its parent may build on its shape. */
  public final boolean isResolved() {
    return !has(Trait.TO_RESOLVE);
  }

  /** The columns; none while the plan has the trait {@link Trait#UNRESOLVED}. */
  public final ImmutableList<Attribute> output() {
    ImmutableList<Attribute> columns = output;
    if (columns == null) {
      columns = paid(joinedOutput().all());
      output = columns;
    }
    return columns;
  }

  /** The bound on rows that Spark knows, or {@link #UNBOUNDED}. */
  public final long maxRows() {
    return maxRows;
  }

  /** The join keys that USING and NATURAL leave out, and that a qualified name can still reach. */
  public ImmutableList<Attribute> hiddenOutput() {
    return has(Trait.HIDDEN_OUTPUT)
        ? children().flatCollect(Plan::hiddenOutput)
        : Lists.immutable.empty();
  }

  /** The first word of the operator's line, such as Union. */
  public final String nodeName() {
    return toString().replaceFirst("(?s)^'?(\\w*).*", "$1");
  }

  public final StructType schema() {
    return new StructType(
        Nodes.collect(output(), c -> new StructField(c.name(), c.dataType(), c.nullable())));
  }
}
