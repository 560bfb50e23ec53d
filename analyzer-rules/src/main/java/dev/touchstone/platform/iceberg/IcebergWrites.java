package dev.touchstone.platform.iceberg;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INVALID_ROW_LEVEL_OPERATION_ASSIGNMENTS;
import static dev.touchstone.error.Condition.INVALID_WHERE_CONDITION;
import static dev.touchstone.error.Condition.MISSING_GROUP_BY;
import static dev.touchstone.error.Condition.UNSUPPORTED_MERGE_CONDITION__SUBQUERY;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.write.Assignment;
import dev.touchstone.plan.write.DeleteFromTable;
import dev.touchstone.plan.write.MergeAction;
import dev.touchstone.plan.write.MergeIntoTable;
import dev.touchstone.plan.write.RowLevelCommand;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.plan.write.UpdateTable;
import dev.touchstone.rule.write.WriteRules;
import dev.touchstone.scope.Environment;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Trait;

/** Iceberg leaves the analysis to Spark, which rewrites each statement as a query. */
final class IcebergWrites extends WriteRules {
  @Override
  protected Expression stored(Assignment assignment, Environment environment) {
    return stored(assignment, environment, false);
  }

  @Override
  public void check(RowLevelCommand command, Settings settings) {
    super.check(command, settings);
    if (!(command instanceof DeleteFromTable)
        && Targets.base(command.target()) instanceof View view) {
      throw TableLayout.needsPlugIn(view.definition().name(), command.operation()).raise();
    }
    if (command instanceof UpdateTable update && update.expressionsHave(Trait.AGGREGATE)) {
      throw Fault.check(MISSING_GROUP_BY, update.origin(), "Each column that is not assigned")
          .raise();
    }
    if (command instanceof DeleteFromTable delete) {
      delete
          .condition()
          .ifPresent(
              condition ->
                  refuseIf(
                      Trait.AGGREGATE, INVALID_WHERE_CONDITION, condition, condition, condition));
    }
    for (MergeAction action :
        command.actions().select(each -> each.kind() == MergeAction.Kind.INSERT)) {
      Attribute missing =
          command
              .columns()
              .detect(
                  column ->
                      !column.nullable()
                          && action
                              .soundAssignments()
                              .noneSatisfy(given -> given.column().id() == column.id()));
      if (missing != null) {
        throw Fault.check(
                DATATYPE_MISMATCH__INVALID_ROW_LEVEL_OPERATION_ASSIGNMENTS,
                action.origin(),
                action.assignments(),
                missing.name() + " is NOT NULL, and is given no value.")
            .raise();
      }
    }
    // A lone INSERT clause becomes a plain INSERT of a query.
    if (command instanceof MergeIntoTable merge && !isLoneInsert(merge)) {
      requireUncorrelatedValues(merge);
      requireDeterministic(values(merge), merge.origin());
    }
  }

  /** The values of an UPDATE become a select list. */
  @Override
  public boolean allowsWindows(RowLevelCommand command) {
    return command instanceof UpdateTable
        && command.condition().stream().noneMatch(condition -> condition.has(Trait.WINDOW));
  }

  @Override
  protected void checkMergeCondition(Expression condition, String name) {
    super.checkMergeCondition(condition, name);
    refuseIf(Trait.SUBQUERY, UNSUPPORTED_MERGE_CONDITION__SUBQUERY, condition, name, condition);
  }

  private static boolean isLoneInsert(MergeIntoTable merge) {
    return merge.actions().size() == 1
        && merge.actions().getOnly().kind() == MergeAction.Kind.INSERT;
  }
}
