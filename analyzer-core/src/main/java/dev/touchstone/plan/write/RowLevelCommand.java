package dev.touchstone.plan.write;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

/** UPDATE, DELETE or MERGE: an operator that changes some rows of a table. */
public interface RowLevelCommand {
  /** The table, under its aliases. */
  Plan target();

  /** WHERE, or the ON of a MERGE. */
  Optional<Expression> condition();

  /** What becomes of the rows. UPDATE and DELETE have one action. */
  ImmutableList<MergeAction> actions();

  /** The columns that assignments can name: the target's, then any that the statement adds. */
  default ImmutableList<Attribute> columns() {
    return target().output();
  }

  /** The statement's name in Spark's refusal. */
  String operation();
}
