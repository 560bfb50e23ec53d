package dev.touchstone.command.write;

import static dev.touchstone.error.Condition.LIMIT_EXCEEDED;
import static dev.touchstone.error.Condition.SCALAR_SUBQUERY_TOO_MANY_ROWS;
import static dev.touchstone.error.Condition.TASK_WRITE_FAILED;

import dev.touchstone.command.Applied;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.PartlyDone;
import dev.touchstone.command.RowStore;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.limit.GlobalLimit;
import dev.touchstone.plan.limit.LocalLimit;
import dev.touchstone.statement.Subject;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.value.Budget;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Spark runs a write at once, so an error in any of its rows fails the command. A session that has
 * the rows tries the write's query before it accepts the command.
 */
public record TrialWrites(Context context) {
  /** What the command does, unless one of its writes fails. */
  public Applied check(Applied applied) {
    if (!hasRows()) {
      return applied;
    }
    ImmutableList<Effect> effects =
        applied.effect() instanceof Effect.Several several
            ? several.effects()
            : Lists.immutable.of(applied.effect());
    for (Effect effect : effects) {
      Fault fault = faultOf(effect);
      if (fault != null) {
        throw new PartlyDone(Lists.immutable.of(fault), after(effects));
      }
    }
    return applied;
  }

  /** CACHE TABLE without LAZY computes its rows at once too. */
  public void checkCached(Plan parsed) {
    Fault fault = hasRows() ? faultOf(context.resolve(parsed)) : null;
    if (fault != null) {
      throw fault.raise();
    }
  }

  private boolean hasRows() {
    return context.analyzer().rows() != RowStore.NONE && !context.analyzer().isTolerant();
  }

  private @Nullable Fault faultOf(Effect effect) {
    Plan query = Effect.plansOf(effect).getFirst();
    if (!(query instanceof Project write)
        || !(effect instanceof Effect.Insert || effect instanceof Effect.CreateTable)
        || ConstantRows.isConstant(write)) {
      return null;
    }
    Fault fault = faultOf(write);
    return fault == null ? null : inTask(overflows(write, fault) ? Overflows.of(fault) : fault);
  }

  /** Spark merges the select lists at the top into the write, but nothing below them. */
  private boolean overflows(Project write, Fault fault) {
    ImmutableList<Expression> narrowed =
        write.projectList().select(item -> Overflows.covers(item, fault));
    Plan input = write;
    while (input instanceof Project
        || input instanceof SubqueryAlias
        || input instanceof GlobalLimit
        || input instanceof LocalLimit) {
      input = input.children().getOnly();
    }
    return narrowed.notEmpty()
        && faultOf(Project.of(narrowed, write.child(), write.origin())) != null
        && faultOf(input) == null;
  }

  /** Null also where the rows cannot be computed. */
  private @Nullable Fault faultOf(Plan query) {
    try {
      Budget.afresh(() -> context.analyzer().rows().rows(query, context.settings()));
      return null;
    } catch (FaultException e) {
      return e.fault().isUnsupported() || e.fault().is(LIMIT_EXCEEDED) ? null : e.fault();
    }
  }

  private Fault inTask(Fault fault) {
    return context.settings().has(Capability.UNWRAPPED_ERRORS_OF_WRITES)
            || fault.is(SCALAR_SUBQUERY_TOO_MANY_ROWS)
        ? fault
        : Fault.execution(TASK_WRITE_FAILED, "", fault.message());
  }

  /** An overwrite has removed the old rows by then, and one of several inserts may be done. */
  private SessionState after(ImmutableList<Effect> effects) {
    SessionState state = context.state();
    for (Effect.Insert insert : effects.selectInstancesOf(Effect.Insert.class)) {
      if (effects.size() > 1 || insert.removal().extent() != Effect.Extent.NOTHING) {
        state =
            state.marked(
                new Subject(Subject.Kind.ROWS, insert.table().name()),
                Fault.unsupported(Feature.UNKNOWN_ROWS, Origin.NONE));
      }
    }
    return state;
  }
}
