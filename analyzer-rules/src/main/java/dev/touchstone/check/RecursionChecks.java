package dev.touchstone.check;

import static dev.touchstone.error.Condition.INVALID_RECURSIVE_REFERENCE__NUMBER;
import static dev.touchstone.error.Condition.INVALID_RECURSIVE_REFERENCE__PLACE;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.Window;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.CteRelationRef;
import dev.touchstone.plan.cte.UnionLoop;
import dev.touchstone.plan.cte.UnionLoopRef;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/** Where a recursive CTE may refer to itself: only where more rows in never give fewer rows out. */
final class RecursionChecks {
  private final int loop;

  /** The inner CTEs that read the loop. A use of one counts as a use of the loop. */
  private final IntHashSet readers = new IntHashSet();

  private final boolean isFull;
  private int references;

  private RecursionChecks(int loop, Settings settings) {
    this.isFull = settings.has(Capability.FULL_RECURSIVE_CTES);
    this.loop = loop;
  }

  static void check(UnionLoop loop, Settings settings) {
    new RecursionChecks(loop.id(), settings).reads(loop.right());
  }

  /** Whether the plan reads the loop; throws if it does so in a wrong place. */
  private boolean reads(Plan plan) {
    if (plan instanceof UnionLoopRef reference) {
      if (reference.id() == loop && ++references > 1 && !isFull) {
        throw Fault.resolution(INVALID_RECURSIVE_REFERENCE__NUMBER, Origin.NONE).raise();
      }
      return reference.id() == loop;
    }
    if (plan instanceof CteRelationRef reference) {
      return readers.contains(reference.id());
    }
    boolean reads = false;
    for (int i = 0; i < plan.children().size(); i++) {
      if (reads(plan.children().get(i))) {
        requireIncremental(plan, i);
        reads = true;
      }
    }
    if (SubqueryExpression.in(plan).count(subquery -> reads(subquery.plan())) > 0) {
      if (!isFull) {
        throw Fault.resolution(INVALID_RECURSIVE_REFERENCE__PLACE, plan.origin()).raise();
      }
      reads = true;
    }
    if (reads && plan instanceof CteRelationDef definition) {
      readers.add(definition.id());
      return false;
    }
    return reads;
  }

  private void requireIncremental(Plan operator, int child) {
    boolean needsAllRows =
        operator instanceof Aggregate
            || (isFull
                ? operator instanceof Window || operator instanceof Sort
                : operator instanceof Join cross && cross.type() == JoinType.CROSS);
    if (needsAllRows || (operator instanceof Join join && !join.type().preserves(child))) {
      throw Fault.resolution(INVALID_RECURSIVE_REFERENCE__PLACE, operator.origin()).raise();
    }
  }
}
