package dev.touchstone.check;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.write.InsertIntoStatement;
import dev.touchstone.plan.write.RowLevelCommand;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.rule.unknown.UnknownColumns;
import dev.touchstone.rule.write.ColumnLists;
import dev.touchstone.rule.write.WriteRules;
import dev.touchstone.tree.Trait;
import java.util.function.Consumer;

/** What is demanded of INSERT, UPDATE, DELETE and MERGE themselves. */
final class WriteChecks {
  private WriteChecks() {}

  /** What can be told whether or not the rest of the statement is sound. */
  static void early(Plan operator, Settings settings, Consumer<Fault> report) {
    if (operator instanceof RowLevelCommand command
        && Targets.table(command.target()) == null
        && !(Targets.base(command.target()) instanceof InvalidPlan)
        && !command.target().has(Trait.UNKNOWN)) {
      report.accept(
          Fault.unsupported(Feature.MODIFY_VIEW, command.target().origin(), command.operation()));
    }
    if (operator instanceof InsertIntoStatement insert
        && insert.phase() != InsertIntoStatement.Phase.FITTED
        && Targets.base(insert.left()) instanceof Relation target
        && !target.table().isStandIn()
        && !UnknownColumns.isOpen(target)) {
      for (Runnable check : new ColumnLists(settings).checks(insert, target.table())) {
        try {
          check.run();
        } catch (FaultException e) {
          // The query's faults come first.
          report.accept(e.fault().in(Fault.Stage.CHECK));
        }
      }
    }
  }

  /** As {@link OperatorChecks#check}, with what the table's format adds or waives. */
  static void check(Plan operator, Settings settings) {
    if (operator instanceof RowLevelCommand command
        && operator.isResolved()
        && Targets.base(command.target()) instanceof Relation target) {
      WriteRules rules = WriteRules.of(target.table(), settings);
      rules.check(command, settings);
      if (operator.has(Trait.WINDOW) && rules.allowsWindows(command)) {
        return;
      }
    }
    if (operator instanceof InsertIntoStatement insert && insert.isResolved()) {
      insert.replaceWhere().ifPresent(WriteRules::checkReplaceWhere);
    }
    OperatorChecks.check(operator);
  }
}
