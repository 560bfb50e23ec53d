package dev.touchstone.upgrade;

import dev.touchstone.analyzer.Diagnostic;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Routine;
import dev.touchstone.function.Bindings;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.value.Budget;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Finds where a statement can fail when it runs. What is sure not to fail is left out. */
final class Hazards {
  /** What evaluating an expression on all of its rows comes to. */
  private record Trial(boolean isComplete, @Nullable Fault failure) {
    static final Trial UNKNOWN = new Trial(false, null);
    static final Trial PASSED = new Trial(true, null);
  }

  private final ColumnValues columns;
  private final AnsiCasts casts;
  private final AnsiCalls calls;
  private final MutableList<Hazard> found = Lists.mutable.empty();

  Hazards(Analysis analysis) {
    this.columns = new ColumnValues(analysis.plans());
    Magnitudes magnitudes = new Magnitudes(columns);
    this.casts = new AnsiCasts(magnitudes);
    this.calls = new AnsiCalls(magnitudes);
    for (Plan operator : analysis.operators()) {
      Guards guards = Guards.into(operator);
      operator.expressions().each(expression -> visit(expression, guards));
    }
  }

  /** Outer before inner. */
  MutableList<Hazard> all() {
    return found;
  }

  AnsiCasts casts() {
    return casts;
  }

  private void visit(Expression expression, Guards guards) {
    if (expression.children().isEmpty()) {
      return;
    }
    Trial trial = tryOut(expression);
    Hazard hazard =
        Hazard.textOf(expression).isKnown() && !expression.has(Trait.UNKNOWN)
            ? hazardOf(expression, guards, trial)
            : null;
    if (hazard != null && !(hazard.fails() && trial.equals(Trial.PASSED))) {
      found.add(hazard);
    }
    if (expression instanceof Call call) {
      call.arguments().forEachWithIndex((argument, i) -> visit(argument, guards.at(call, i)));
    } else {
      expression.children().each(child -> visit(child, guards));
    }
  }

  private @Nullable Hazard hazardOf(Expression expression, Guards guards, Trial trial) {
    Hazard listed = null;
    try {
      if (expression instanceof Cast cast) {
        listed = casts.hazardOf(cast);
      } else if (expression instanceof Call call) {
        listed = calls.hazardOf(call, guards);
      }
    } catch (FaultException e) {
      // A constant operand fails, and is reported in its own place.
    }
    return listed != null || trial.failure() == null
        ? listed
        : new Hazard(
            expression, "this fails with " + Diagnostic.of(trial.failure()).condition(), null);
  }

  /** A row on which an operand fails says nothing about the expression itself. */
  private Trial tryOut(Expression expression) {
    boolean computes = expression instanceof Cast || Call.is(expression, Routine.Kind.SCALAR);
    List<Bindings> rows = computes ? columns.rowsFor(expression) : null;
    if (rows == null) {
      return Trial.UNKNOWN;
    }
    Trial trial = Trial.PASSED;
    for (Bindings row : rows) {
      Fault failure = failureOf(expression, row);
      if (failure != null && failure.isUnsupported()) {
        trial = Trial.UNKNOWN;
      } else if (failure != null
          && expression
              .children()
              .collect(child -> failureOf(child, row))
              .allSatisfy(inner -> inner == null || inner.isUnsupported())) {
        return new Trial(true, failure);
      } else if (failure != null) {
        // Once the operand is mended, this gets a value that we have not tried.
        trial = Trial.UNKNOWN;
      }
    }
    return trial;
  }

  private static @Nullable Fault failureOf(Expression expression, Bindings row) {
    try {
      Budget.within(() -> Interpreter.evaluate(expression, row));
      return null;
    } catch (FaultException e) {
      return e.fault();
    }
  }
}
