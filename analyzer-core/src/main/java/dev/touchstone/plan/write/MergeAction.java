package dev.touchstone.plan.write;

import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** One WHEN clause of a MERGE. */
@Value.Immutable
public abstract class MergeAction extends Expression {

  /** Which rows the clause is for, in the order in which clauses must stand. */
  public enum Match {
    MATCHED,
    NOT_MATCHED_BY_TARGET,
    NOT_MATCHED_BY_SOURCE
  }

  /** What it does to them. */
  public enum Kind {
    UPDATE,
    DELETE,
    INSERT
  }

  public abstract Match match();

  public abstract Kind kind();

  public abstract Optional<Expression> condition();

  /** Of a star, the names of the columns that it leaves out. */
  public abstract ImmutableList<Expression> assignments();

  /** {@code UPDATE SET *} or {@code INSERT *}, not expanded yet. */
  public abstract boolean isStar();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static MergeAction of(
      Match match,
      Kind kind,
      Optional<Expression> condition,
      ImmutableList<Expression> assignments,
      boolean isStar,
      Origin origin) {
    return ImmutableMergeAction.create(match, kind, condition, assignments, isStar, origin);
  }

  public MergeAction expanded(ImmutableList<Expression> assignments) {
    return of(match(), kind(), condition(), assignments, false, origin());
  }

  /** The assignments that have no fault of their own. */
  public ImmutableList<Assignment> soundAssignments() {
    return assignments().selectInstancesOf(Assignment.class);
  }

  @Override
  public ImmutableList<Expression> children() {
    return Nodes.concat(Nodes.listOf(condition()), assignments());
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    Optional<Expression> condition = Nodes.map(condition(), change);
    ImmutableList<Expression> assignments = Nodes.map(assignments(), change);
    return condition == condition() && assignments == assignments()
        ? this
        : of(match(), kind(), condition, assignments, isStar(), origin());
  }

  @Override
  public void describe(Text text) {
    text.call(
        kind().name().toLowerCase(Locale.ROOT) + (isStar() ? "staraction" : "action"), children());
  }
}
