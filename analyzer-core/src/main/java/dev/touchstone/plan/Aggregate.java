package dev.touchstone.plan;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.unresolved.GroupingSets;
import dev.touchstone.expression.unresolved.UnresolvedOrdinal;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * Groups rows, and computes a select list for each group. The select list is visited first, since
 * GROUP BY may name its aliases.
 */
@Value.Immutable
public abstract class Aggregate extends UnaryPlan {
  /** How GROUP BY gave the keys, which decides when Spark is done with them. */
  public enum Spelling {
    PLAIN,
    BY_POSITION,
    ALL
  }

  public abstract ImmutableList<Expression> groupingExpressions();

  public abstract ImmutableList<Expression> aggregateExpressions();

  @Override
  public abstract Plan child();

  @Value.Auxiliary
  public abstract Spelling spelling();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Aggregate of(
      ImmutableList<Expression> groupingExpressions,
      ImmutableList<Expression> aggregateExpressions,
      Plan child,
      Origin origin) {
    Spelling spelling = hasPosition(groupingExpressions) ? Spelling.BY_POSITION : Spelling.PLAIN;
    return ImmutableAggregate.create(
        groupingExpressions, aggregateExpressions, child, spelling, origin);
  }

  private static boolean hasPosition(ImmutableList<Expression> keys) {
    for (Expression key : keys) {
      if (key instanceof UnresolvedOrdinal
          || (key instanceof GroupingSets && hasPosition(key.children()))) {
        return true;
      }
    }
    return false;
  }

  /** With the keys that ALL stands for. */
  public Aggregate byAll(ImmutableList<Expression> keys) {
    return ImmutableAggregate.create(keys, aggregateExpressions(), child(), Spelling.ALL, origin());
  }

  private Aggregate with(
      ImmutableList<Expression> keys, ImmutableList<Expression> items, Plan child) {
    return ImmutableAggregate.create(keys, items, child, spelling(), origin());
  }

  @Override
  public Aggregate withChild(Plan child) {
    return with(groupingExpressions(), aggregateExpressions(), child);
  }

  public Aggregate withGroupingExpressions(ImmutableList<Expression> groupingExpressions) {
    return groupingExpressions == groupingExpressions()
        ? this
        : with(groupingExpressions, aggregateExpressions(), child());
  }

  public Aggregate withAggregateExpressions(ImmutableList<Expression> aggregateExpressions) {
    return aggregateExpressions == aggregateExpressions()
        ? this
        : with(groupingExpressions(), aggregateExpressions, child());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Nodes.concat(aggregateExpressions(), groupingExpressions());
  }

  @Override
  protected int expressionTraits() {
    return Trait.of(aggregateExpressions()) | Trait.of(groupingExpressions());
  }

  @Override
  public Aggregate mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<Expression> aggregateExpressions = Nodes.map(aggregateExpressions(), change);
    ImmutableList<Expression> groupingExpressions = Nodes.map(groupingExpressions(), change);
    return aggregateExpressions == aggregateExpressions()
            && groupingExpressions == groupingExpressions()
        ? this
        : with(groupingExpressions, aggregateExpressions, child());
  }

  /** Whether ROLLUP, CUBE or GROUPING SETS is still to be expanded. */
  public boolean hasGroupingSets() {
    return Nodes.anyIs(groupingExpressions(), GroupingSets.class);
  }

  /** The aggregate that a plan is, or that stands right under its HAVING filter. */
  public static @Nullable Aggregate atTopOf(Plan plan) {
    Plan top = plan instanceof Filter filter ? filter.child() : plan;
    return top instanceof Aggregate aggregate ? aggregate : null;
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.when((below & (Trait.WINDOW | Trait.GENERATOR)) != 0, Trait.PENDING);
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return NamedExpression.toAttributes(aggregateExpressions());
  }

  @Override
  protected long deriveMaxRows() {
    return groupingExpressions().isEmpty() ? 1 : child().maxRows();
  }

  @Override
  public ImmutableList<Attribute> hiddenOutput() {
    return Lists.immutable.empty();
  }

  @Override
  public void describe(Text text) {
    text.add("Aggregate");
    if (groupingExpressions().notEmpty()) {
      text.add(" ").list(groupingExpressions()).add(aggregateExpressions().isEmpty() ? "" : ",");
    }
    if (aggregateExpressions().notEmpty()) {
      text.add(" ").list(aggregateExpressions());
    }
  }
}
