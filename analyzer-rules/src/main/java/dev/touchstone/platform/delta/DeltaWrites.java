package dev.touchstone.platform.delta;

import static dev.touchstone.error.Condition.DELTA_AGGREGATION_NOT_SUPPORTED;
import static dev.touchstone.error.Condition.DELTA_CANNOT_MODIFY_APPEND_ONLY;
import static dev.touchstone.error.Condition.DELTA_CONFLICT_SET_COLUMN;
import static dev.touchstone.error.Condition.DELTA_DUPLICATE_COLUMNS_ON_INSERT;
import static dev.touchstone.error.Condition.DELTA_NON_DETERMINISTIC_FUNCTION_NOT_SUPPORTED;
import static dev.touchstone.error.Condition.DELTA_UNSUPPORTED_NESTED_FIELD_IN_OPERATION;
import static dev.touchstone.error.Condition.DELTA_UNSUPPORTED_SUBQUERY;
import static dev.touchstone.error.Condition.DELTA_UPDATE_SCHEMA_MISMATCH_EXPRESSION;
import static dev.touchstone.error.Condition.INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_FIND_DATA;

import dev.touchstone.catalog.Table;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.SqlText;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.write.Assignment;
import dev.touchstone.plan.write.MergeAction;
import dev.touchstone.plan.write.MergeIntoTable;
import dev.touchstone.plan.write.RowLevelCommand;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.rule.write.WriteRules;
import dev.touchstone.scope.Environment;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;

/** Delta Lake casts what it is given, and has conditions of its own. */
final class DeltaWrites extends WriteRules {
  private final boolean takesSubqueries;

  DeltaWrites(boolean takesSubqueries) {
    this.takesSubqueries = takesSubqueries;
  }

  @Override
  protected boolean castsOnInsert() {
    return true;
  }

  @Override
  protected Expression stored(Assignment assignment, Environment environment) {
    try {
      return super.stored(assignment, environment);
    } catch (FaultException e) {
      if (!e.fault().condition().isKinOf(INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_FIND_DATA)) {
        throw e;
      }
      throw Fault.resolution(
              DELTA_UPDATE_SCHEMA_MISMATCH_EXPRESSION,
              assignment.origin(),
              assignment.value().dataType().catalogString(),
              assignment.assigned().dataType().catalogString())
          .raise();
    }
  }

  @Override
  public void check(RowLevelCommand command, Settings settings) {
    super.check(command, settings);
    Table table = Targets.table(command.target());
    if (!(command instanceof MergeIntoTable)
        && table != null
        && Boolean.parseBoolean(table.property("delta.appendOnly"))) {
      throw Fault.check(DELTA_CANNOT_MODIFY_APPEND_ONLY, Origin.NONE).raise();
    }
    if (takesSubqueries) {
      return;
    }
    if (!(command instanceof MergeIntoTable)) {
      String verb = command.actions().getOnly().kind().name();
      command
          .condition()
          .ifPresent(
              condition ->
                  refuseIf(
                      Trait.SUBQUERY,
                      DELTA_UNSUPPORTED_SUBQUERY,
                      condition,
                      verb,
                      SqlText.of(condition)));
      requireDeterministic(values(command), ((Plan) command).origin());
    }
    requireUncorrelatedValues(command);
  }

  @Override
  protected void checkMergeCondition(Expression condition, String name) {
    String place = (name.equals("SEARCH") ? "search" : name) + " condition of MERGE operation";
    String text = SqlText.of(condition);
    refuseIf(
        Trait.NONDETERMINISTIC,
        DELTA_NON_DETERMINISTIC_FUNCTION_NOT_SUPPORTED,
        condition,
        place,
        "(condition = " + text + ").");
    refuseIf(
        Trait.AGGREGATE,
        DELTA_AGGREGATION_NOT_SUPPORTED,
        condition,
        place,
        "(condition = " + text + ")");
    if (!takesSubqueries) {
      refuseIf(Trait.SUBQUERY, DELTA_UNSUPPORTED_SUBQUERY, condition, place, text);
    }
  }

  @Override
  protected Fault conflict(MergeAction action, Assignment first, Assignment second) {
    return action.kind() == MergeAction.Kind.INSERT
        ? Fault.check(DELTA_DUPLICATE_COLUMNS_ON_INSERT, second.origin(), Quote.id(second.path()))
        : Fault.check(
            DELTA_CONFLICT_SET_COLUMN,
            second.origin(),
            Quote.bracketed(
                Lists.immutable
                    .of(first, second)
                    .collect(each -> Quote.id(each.path().makeString(".")))));
  }

  @Override
  protected Fault nestedInsert(MergeAction action, Assignment assignment) {
    return Fault.check(
        DELTA_UNSUPPORTED_NESTED_FIELD_IN_OPERATION,
        assignment.origin(),
        "INSERT clause of MERGE operation",
        Quote.id(assignment.path()));
  }
}
