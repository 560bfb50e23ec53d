package dev.touchstone.check;

import static dev.touchstone.error.Condition.AMBIGUOUS_REFERENCE;
import static dev.touchstone.error.Condition.ASSIGNMENT_ARITY_MISMATCH;
import static dev.touchstone.error.Condition.CANNOT_RESOLVE_STAR_EXPAND;
import static dev.touchstone.error.Condition.CREATE_VIEW_COLUMN_ARITY_MISMATCH__TOO_MANY_DATA_COLUMNS;
import static dev.touchstone.error.Condition.INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_SAFELY_CAST;
import static dev.touchstone.error.Condition.INSERT_COLUMN_ARITY_MISMATCH__NOT_ENOUGH_DATA_COLUMNS;
import static dev.touchstone.error.Condition.INSERT_COLUMN_ARITY_MISMATCH__TOO_MANY_DATA_COLUMNS;
import static dev.touchstone.error.Condition.INSERT_PARTITION_COLUMN_ARITY_MISMATCH;
import static dev.touchstone.error.Condition.INVALID_WHERE_CONDITION;
import static dev.touchstone.error.Condition.MISSING_AGGREGATION;
import static dev.touchstone.error.Condition.MISSING_GROUP_BY;
import static dev.touchstone.error.Condition.NESTED_AGGREGATE_FUNCTION;
import static dev.touchstone.error.Condition.NUM_COLUMNS_MISMATCH;
import static dev.touchstone.error.Condition.ROUTINE_NOT_FOUND;
import static dev.touchstone.error.Condition.TABLE_OR_VIEW_ALREADY_EXISTS;
import static dev.touchstone.error.Condition.TABLE_OR_VIEW_NOT_FOUND;
import static dev.touchstone.error.Condition.TEMP_TABLE_OR_VIEW_ALREADY_EXISTS;
import static dev.touchstone.error.Condition.UNRESOLVABLE_TABLE_VALUED_FUNCTION;
import static dev.touchstone.error.Condition.UNRESOLVED_COLUMN__WITH_SUGGESTION;
import static dev.touchstone.error.Condition.UNRESOLVED_ROUTINE;
import static dev.touchstone.error.Condition.UNRESOLVED_USING_COLUMN_FOR_JOIN;
import static dev.touchstone.error.Condition.UNSUPPORTED_GROUPING_EXPRESSION;
import static dev.touchstone.error.Condition.WINDOW_FUNCTION_NOT_ALLOWED_IN_CLAUSE;
import static dev.touchstone.error.Condition.WRONG_NUM_ARGS__WITHOUT_SUGGESTION;

import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.limit.LocalLimit;
import dev.touchstone.plan.limit.Offset;
import dev.touchstone.plan.unresolved.UnresolvedHint;
import dev.touchstone.rule.unknown.UnknownColumns;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.UnknownType;
import java.util.List;

/** Tells a fault that may only come of something unknown from one that holds whatever that is. */
public final class Consequences {
  /** These hold whatever the types, and whatever an unknown value stands for. */
  private static final List<Condition> OF_FORM =
      List.of(
          AMBIGUOUS_REFERENCE,
          TABLE_OR_VIEW_ALREADY_EXISTS,
          TABLE_OR_VIEW_NOT_FOUND,
          TEMP_TABLE_OR_VIEW_ALREADY_EXISTS,
          INVALID_WHERE_CONDITION,
          NESTED_AGGREGATE_FUNCTION,
          ROUTINE_NOT_FOUND,
          UNRESOLVABLE_TABLE_VALUED_FUNCTION,
          UNRESOLVED_ROUTINE,
          WINDOW_FUNCTION_NOT_ALLOWED_IN_CLAUSE,
          WRONG_NUM_ARGS__WITHOUT_SUGGESTION);

  /** These hold unless an input is open. */
  private static final List<Condition> OF_COLUMNS =
      List.of(
          ASSIGNMENT_ARITY_MISMATCH,
          CANNOT_RESOLVE_STAR_EXPAND,
          CREATE_VIEW_COLUMN_ARITY_MISMATCH__TOO_MANY_DATA_COLUMNS,
          INSERT_COLUMN_ARITY_MISMATCH__TOO_MANY_DATA_COLUMNS,
          INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_SAFELY_CAST,
          INSERT_COLUMN_ARITY_MISMATCH__NOT_ENOUGH_DATA_COLUMNS,
          INSERT_PARTITION_COLUMN_ARITY_MISMATCH,
          NUM_COLUMNS_MISMATCH,
          UNRESOLVED_COLUMN__WITH_SUGGESTION,
          UNRESOLVED_USING_COLUMN_FOR_JOIN);

  private Consequences() {}

  /** Whether a fault over something unknown is sure, given whether the names of the columns are. */
  public static boolean isSure(Fault fault, boolean knowsNames) {
    return fault.stage() == Fault.Stage.PARSE
        || OF_FORM.stream().anyMatch(fault.condition()::isKinOf)
        || (knowsNames && OF_COLUMNS.stream().anyMatch(fault.condition()::isKinOf));
  }

  /** For a fault that a rule raised on an operator. */
  static boolean follows(Fault fault, Plan operator) {
    if ((fault.is(UNSUPPORTED_GROUPING_EXPRESSION) && operator.has(Trait.UNKNOWN))
        || (operator instanceof UnresolvedHint hint
            && Trait.any(hint.parameters(), Trait.UNKNOWN))) {
      return true;
    }
    return (operator.expressionsHave(Trait.UNKNOWN)
            || operator.children().anySatisfy(UnknownColumns::anyIn))
        && !isSure(fault, operator.children().noneSatisfy(UnknownColumns::isOpen));
  }

  /** For a fault that a rule raised on an expression of an operator. */
  static boolean follows(Fault fault, Expression expression, Plan operator) {
    if (expression instanceof UnresolvedAttribute name) {
      if (mayBeOfOpenRelation(name, operator)) {
        return true;
      }
      // GROUP BY window(...) brings its column only once the call is bound.
      return operator instanceof Aggregate aggregate
          && name.nameParts().getFirst().matches("(?i)(session_)?window")
          && Trait.any(aggregate.groupingExpressions(), Trait.UNKNOWN | Trait.UNRESOLVED);
    }
    boolean starMayBeOpen =
        expression.has(Trait.STAR) && operator.children().anySatisfy(UnknownColumns::anyIn);
    return (expression.has(Trait.UNKNOWN) || starMayBeOpen) && !isSure(fault, false);
  }

  /** In {@code d.k}, an open relation d goes before a column d. */
  private static boolean mayBeOfOpenRelation(UnresolvedAttribute name, Plan operator) {
    return name.nameParts().size() > 1
        && operator.childrenHave(Trait.UNKNOWN)
        && operator
            .children()
            .flatCollect(Plan::output)
            .anySatisfy(
                column ->
                    column.dataType() == UnknownType.COLUMNS
                        && column.qualifier().notEmpty()
                        && column
                            .qualifier()
                            .getLast()
                            .equalsIgnoreCase(name.nameParts().getFirst()));
  }

  /** For a fault that the final checks found in an operator. */
  static boolean followsInCheck(Fault fault, Plan operator) {
    if (!operator.has(Trait.UNKNOWN) || isSure(fault, false)) {
      return false;
    }
    if (operator instanceof Aggregate aggregate
        && fault.is(MISSING_AGGREGATION, MISSING_GROUP_BY)) {
      return Trait.any(aggregate.groupingExpressions(), Trait.UNKNOWN)
          || mayHideGrouping(aggregate.child());
    }
    if (fault.is(UNSUPPORTED_GROUPING_EXPRESSION)
        || (operator instanceof LocalLimit limit
            && limit.child() instanceof Offset offset
            && offset.count().has(Trait.UNKNOWN))) {
      return true;
    }
    // An unknown function in the select list may be the aggregate that ORDER BY counts on.
    return operator.expressionsHave(Trait.UNKNOWN)
        || (operator instanceof Sort && operator.has(Trait.AGGREGATE));
  }

  /**
   * Whether the aggregates in a subquery's WHERE may all be the enclosing query's, which takes them
   * over only once it is resolved.
   */
  static boolean mayAwaitEnclosingQuery(Fault fault, Plan operator) {
    return fault.is(INVALID_WHERE_CONDITION)
        && operator
            .expressions()
            .flatCollect(condition -> condition.find(Trait.AGGREGATE, AggregateExpression.class))
            .allSatisfy(
                call -> call.has(Trait.OUTER_REFERENCE | Trait.UNKNOWN) && !call.has(Trait.COLUMN));
  }

  /** A WHERE that could not be read may hold a misspelt GROUP BY. */
  private static boolean mayHideGrouping(Plan input) {
    return input instanceof Filter filter
        && filter.condition() instanceof UnknownValue value
        && value.name().isEmpty();
  }
}
