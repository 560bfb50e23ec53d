package dev.touchstone.rule.write;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__FILTER_NOT_BOOLEAN;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INVALID_ROW_LEVEL_OPERATION_ASSIGNMENTS;
import static dev.touchstone.error.Condition.INVALID_NON_DETERMINISTIC_EXPRESSIONS;
import static dev.touchstone.error.Condition.JOIN_CONDITION_IS_NOT_BOOLEAN_TYPE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__OVERWRITE_BY_SUBQUERY;
import static dev.touchstone.error.Condition.UNSUPPORTED_MERGE_CONDITION__AGGREGATE;
import static dev.touchstone.error.Condition.UNSUPPORTED_MERGE_CONDITION__NON_DETERMINISTIC;
import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__UNSUPPORTED_CORRELATED_SCALAR_SUBQUERY;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.write.Assignment;
import dev.touchstone.plan.write.MergeAction;
import dev.touchstone.plan.write.MergeIntoTable;
import dev.touchstone.plan.write.RowLevelCommand;
import dev.touchstone.scope.Environment;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * What a table's format demands of a write. This class holds what the known plug-ins all demand,
 * and serves a table whose plug-in is not known; a subclass says where one format differs.
 */
public class WriteRules {
  /** A {@link TableFormat} with rules of its own. */
  public interface Owner {
    WriteRules writeRules();
  }

  protected WriteRules() {}

  public static WriteRules of(Table table, Settings settings) {
    TableFormat format = TableFormat.of(table, settings);
    if (format instanceof Owner owner) {
      return owner.writeRules();
    }
    return format.can(TableFormat.Capability.CHANGE_ROWS) ? new WriteRules() : new SparkWrites();
  }

  /** Whether INSERT takes any value that has a cast to its column's type. */
  protected boolean castsOnInsert() {
    return false;
  }

  /** The value of a resolved assignment, converted to the type of its key. */
  protected Expression stored(Assignment assignment, Environment environment) {
    return stored(assignment, environment, true);
  }

  protected static Expression stored(
      Assignment assignment, Environment environment, boolean casts) {
    String path = assignment.path().makeString(".");
    DataType type = assignment.assigned().dataType();
    Expression arranged =
        new Assignability(Lists.immutable.of(""), environment, Assignability.Fields.BY_NAME, casts)
            .arranged(assignment.value(), type, path);
    return Writes.stored(
        arranged, new StructField(path, type, true), environment.settings(), environment.ids());
  }

  /** Throws what the format has against a resolved statement. */
  public void check(RowLevelCommand command, Settings settings) {
    for (MergeAction action : command.actions()) {
      checkKeys(action, settings);
    }
    if (command instanceof MergeIntoTable merge) {
      checkMergeCondition(merge.mergeCondition(), "SEARCH");
      for (MergeAction action : merge.actions()) {
        action
            .condition()
            .ifPresent(condition -> checkMergeCondition(condition, action.kind().name()));
      }
      requireBoolean(merge.mergeCondition(), true);
      merge
          .actions()
          .each(
              action ->
                  action
                      .condition()
                      .filter(condition -> !condition.dataType().isString())
                      .ifPresent(condition -> requireBoolean(condition, false)));
    } else {
      command.condition().ifPresent(this::checkWhere);
    }
  }

  public static void checkReplaceWhere(Expression condition) {
    refuseIf(Trait.SUBQUERY, UNSUPPORTED_FEATURE__OVERWRITE_BY_SUBQUERY, condition);
    new WriteRules().checkWhere(condition);
  }

  /** Whether a window function may stand in the values of the statement's assignments. */
  public boolean allowsWindows(RowLevelCommand command) {
    return false;
  }

  protected void checkWhere(Expression condition) {
    requireBoolean(condition, false);
    requireDeterministic(Lists.immutable.of(condition), condition.origin());
  }

  /**
   * Checks ON, which has the name SEARCH, or the condition of a clause, which has that of its
   * action.
   */
  protected void checkMergeCondition(Expression condition, String name) {
    refuseIf(
        Trait.NONDETERMINISTIC,
        UNSUPPORTED_MERGE_CONDITION__NON_DETERMINISTIC,
        condition,
        name,
        condition);
    refuseIf(Trait.AGGREGATE, UNSUPPORTED_MERGE_CONDITION__AGGREGATE, condition, name, condition);
  }

  /** The fault of two assignments that reach the same value. */
  protected Fault conflict(MergeAction action, Assignment first, Assignment second) {
    return invalid(
        action, second, Identifiers.dotted(first.path()) + " is assigned more than once.");
  }

  protected Fault nestedInsert(MergeAction action, Assignment assignment) {
    return invalid(
        action,
        assignment,
        "INSERT takes whole columns, not the field " + Identifiers.dotted(assignment.path()) + ".");
  }

  private static Fault invalid(MergeAction action, Assignment assignment, String problem) {
    return Fault.check(
        DATATYPE_MISMATCH__INVALID_ROW_LEVEL_OPERATION_ASSIGNMENTS,
        assignment.origin(),
        action.assignments(),
        problem);
  }

  private void checkKeys(MergeAction action, Settings settings) {
    // By each path that is assigned, and by each that leads to one.
    Map<ImmutableList<String>, Assignment> whole = new HashMap<>();
    Map<ImmutableList<String>, Assignment> partly = new HashMap<>();
    for (Assignment assignment : action.soundAssignments()) {
      ImmutableList<String> path = assignment.path().collect(settings::nameKey);
      if (action.kind() == MergeAction.Kind.INSERT && path.size() > 1) {
        throw nestedInsert(action, assignment).raise();
      }
      Assignment earlier = partly.get(path);
      for (int length = 1; length <= path.size() && earlier == null; length++) {
        earlier = whole.get(path.take(length));
        partly.put(path.take(length), assignment);
      }
      if (earlier != null) {
        throw conflict(action, earlier, assignment).raise();
      }
      whole.put(path, assignment);
    }
  }

  protected static void requireBoolean(Expression condition, boolean joins) {
    DataType type = condition.dataType();
    if (!type.equals(AtomicType.BOOLEAN) && !type.isVoid()) {
      throw (joins
              ? Fault.check(JOIN_CONDITION_IS_NOT_BOOLEAN_TYPE, condition.origin(), condition, type)
              : Fault.check(
                  DATATYPE_MISMATCH__FILTER_NOT_BOOLEAN,
                  condition.origin(),
                  condition,
                  condition,
                  type))
          .raise();
    }
  }

  protected static void requireDeterministic(ImmutableList<Expression> expressions, Origin origin) {
    if (Trait.any(expressions, Trait.NONDETERMINISTIC)) {
      throw Fault.check(INVALID_NON_DETERMINISTIC_EXPRESSIONS, origin, expressions).raise();
    }
  }

  protected static void requireUncorrelatedValues(RowLevelCommand command) {
    for (Expression value : values(command)) {
      for (SubqueryExpression subquery : value.find(Trait.SUBQUERY, SubqueryExpression.class)) {
        if (subquery.kind() == SubqueryExpression.Kind.SCALAR
            && subquery.outerColumns().notEmpty()) {
          throw Fault.check(
                  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__UNSUPPORTED_CORRELATED_SCALAR_SUBQUERY,
                  subquery.origin(),
                  command)
              .raise();
        }
      }
    }
  }

  protected static ImmutableList<Expression> values(RowLevelCommand command) {
    return command.actions().flatCollect(MergeAction::soundAssignments).collect(Assignment::value);
  }

  protected static void refuseIf(
      int trait, Condition refusal, Expression expression, Object... arguments) {
    if (expression.has(trait)) {
      throw Fault.check(refusal, expression.origin(), arguments).raise();
    }
  }
}
