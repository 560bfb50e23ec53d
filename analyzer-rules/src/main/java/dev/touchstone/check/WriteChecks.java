package dev.touchstone.check;

import static dev.touchstone.error.Condition.EXPECT_TABLE_NOT_VIEW__NO_ALTERNATIVE;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.write.DeleteFromTable;
import dev.touchstone.plan.write.InsertIntoStatement;
import dev.touchstone.plan.write.RowLevelCommand;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.rule.unknown.UnknownColumns;
import dev.touchstone.rule.write.ColumnLists;
import dev.touchstone.rule.write.WriteRules;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** What is demanded of INSERT, UPDATE, DELETE and MERGE themselves. */
final class WriteChecks {
  private WriteChecks() {}

  /** What can be told whether or not the rest of the statement is sound. */
  static void early(Plan operator, Settings settings, Consumer<Fault> report) {
    if (operator instanceof RowLevelCommand command
        && !(Targets.base(command.target()) instanceof Relation)
        && !(Targets.base(command.target()) instanceof InvalidPlan)
        && !command.target().has(Trait.UNKNOWN)) {
      checkView(command, settings, report);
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

  /**
   * A plug-in sees through a temporary view of a whole table. None changes a permanent one, or one
   * that groups or joins.
   */
  private static void checkView(
      RowLevelCommand command, Settings settings, Consumer<Fault> report) {
    Table table = Targets.table(command.target());
    Origin origin = command.target().origin();
    if (table != null && TableFormat.of(table, settings).can(TableFormat.Capability.CHANGE_ROWS)) {
      return;
    }
    boolean hasPlugIns = !settings.dialect().platforms(TableFormat.Source.class).isEmpty();
    if (hasPlugIns
        && Targets.base(command.target()) instanceof View view
        && (view.definition().name().size() > 1
            || Targets.base(view.child()) instanceof Aggregate
            || Targets.base(view.child()) instanceof Join)) {
      report.accept(
          Fault.resolution(
              EXPECT_TABLE_NOT_VIEW__NO_ALTERNATIVE,
              origin,
              command.operation(),
              Quote.name(view.definition().name())));
      return;
    }
    if (!hasPlugIns && ((Plan) command).has(Trait.INVALID)) {
      return;
    }
    Table shown = tableShownBy(command.target());
    // Whether DELETE finds a table depends on what the optimizer makes of the view.
    report.accept(
        hasPlugIns || (shown == null && command instanceof DeleteFromTable)
            ? Fault.unsupported(Feature.MODIFY_VIEW, origin, command.operation())
            : TableLayout.refusal(
                command, shown == null ? Lists.immutable.of("unknown") : shown.name(), settings));
  }

  /** The table of which the plan gives every column as it is, through any views. */
  private static @Nullable Table tableShownBy(Plan plan) {
    if (plan instanceof Relation relation) {
      return relation.table();
    }
    boolean passes =
        plan instanceof SubqueryAlias
            || plan instanceof View
            || (plan instanceof Project project
                && project.isResolved()
                && project
                    .projectList()
                    .collect(WriteChecks::uncast)
                    .equals(project.child().output()));
    return passes ? tableShownBy(((UnaryPlan) plan).child()) : null;
  }

  /** A view casts each column to the type that it has. */
  private static Expression uncast(Expression item) {
    return Alias.strip(item) instanceof Cast cast && cast.dataType().equals(cast.child().dataType())
        ? cast.child()
        : item;
  }

  /** As {@link OperatorChecks#check}, with what the table's format adds or waives. */
  static void check(Plan operator, Settings settings) {
    if (operator instanceof RowLevelCommand command
        && operator.isResolved()
        && Targets.table(command.target()) != null) {
      WriteRules rules =
          WriteRules.of(Objects.requireNonNull(Targets.table(command.target())), settings);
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
