package dev.touchstone.plan.write;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.BinaryPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** INSERT into a table, which is the left child, of a query, which is the right. */
@Value.Immutable
public abstract class InsertIntoStatement extends BinaryPlan {

  /**
   * What stands between INSERT and the query. The column list may be empty. REPLACE ON and USING
   * match rows.
   */
  public record Clauses(
      boolean overwrite,
      ImmutableList<PartitionValue> partition,
      ImmutableList<String> columns,
      boolean byName,
      boolean evolvesSchema,
      boolean ifNotExists,
      boolean matchesRows) {}

  /** How far the rules have come. */
  public enum Phase {
    PARSED,
    /** The target is looked up, and each DEFAULT of the query knows its value. */
    BOUND,
    /** The query gives the table's columns, in their order and of their types. */
    FITTED
  }

  @Override
  public abstract Plan left();

  @Override
  public abstract Plan right();

  public abstract Clauses clauses();

  /** Picks the rows of the table that the new ones replace. */
  public abstract Optional<Expression> replaceWhere();

  public abstract Phase phase();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static InsertIntoStatement of(
      Plan left,
      Plan right,
      Clauses clauses,
      Optional<Expression> replaceWhere,
      Phase phase,
      Origin origin) {
    return ImmutableInsertIntoStatement.create(left, right, clauses, replaceWhere, phase, origin);
  }

  @Override
  public InsertIntoStatement withChildren(Plan left, Plan right) {
    return of(left, right, clauses(), replaceWhere(), phase(), origin());
  }

  public InsertIntoStatement withPhase(Phase phase) {
    return of(left(), right(), clauses(), replaceWhere(), phase, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Nodes.listOf(replaceWhere());
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expression> change) {
    Optional<Expression> replaceWhere = Nodes.map(replaceWhere(), change);
    return replaceWhere == replaceWhere()
        ? this
        : of(left(), right(), clauses(), replaceWhere, phase(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below
        | Trait.when(phase() == Phase.PARSED, Trait.UNBOUND_RELATION)
        | Trait.when(phase() != Phase.FITTED, Trait.TO_RESOLVE);
  }

  @Override
  public void describe(Text text) {
    text.add("InsertIntoStatement ")
        .add(clauses().overwrite() ? "overwrite" : "append")
        .add(clauses().byName() ? ", by name" : "");
    if (clauses().columns().notEmpty()) {
      text.add(clauses().columns().makeString(", [", ", ", "]"));
    }
    replaceWhere().ifPresent(condition -> text.add(", replace where ").add(condition));
  }
}
