package dev.touchstone.check;

import static dev.touchstone.error.Condition.COLUMN_ALREADY_EXISTS;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__FILTER_NOT_BOOLEAN;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INVALID_ORDERING_TYPE;
import static dev.touchstone.error.Condition.INVALID_NON_DETERMINISTIC_EXPRESSIONS;
import static dev.touchstone.error.Condition.INVALID_WHERE_CONDITION;
import static dev.touchstone.error.Condition.JOIN_CONDITION_IS_NOT_BOOLEAN_TYPE;
import static dev.touchstone.error.Condition.NEAREST_BY_JOIN__NON_ORDERABLE_RANKING_EXPRESSION;
import static dev.touchstone.error.Condition.UNSUPPORTED_EXPR_FOR_OPERATOR;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__PARTITION_BY_VARIANT;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__SET_OPERATION_ON_MAP_TYPE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__SET_OPERATION_ON_VARIANT_TYPE;

import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.expression.SqlText;
import dev.touchstone.expression.window.WindowExpression;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Distinct;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.RepartitionByExpression;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.Window;
import dev.touchstone.plan.join.AsOfJoin;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.NearestByJoin;
import dev.touchstone.plan.limit.LocalLimit;
import dev.touchstone.plan.limit.Offset;
import dev.touchstone.plan.set.Except;
import dev.touchstone.plan.set.Intersect;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.time.EventTimeWatermark;
import dev.touchstone.rule.name.ExpandStarArguments;
import dev.touchstone.scope.HiddenColumns;
import dev.touchstone.scope.MissingAttributes;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.Sets;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/** What Spark demands of one operator, once everything below it is in order. */
final class OperatorChecks {
  private OperatorChecks() {}

  static void check(Plan operator) {
    if (hasMisplacedStar(operator)) {
      throw ExpandStarArguments.misplaced(operator.nodeName(), operator.origin()).raise();
    }
    if (operator.has(Trait.UNRESOLVED)) {
      return;
    }
    if (operator instanceof Filter filter) {
      Expression condition = filter.condition();
      if (!condition.dataType().isBoolean()) {
        throw Fault.check(
                DATATYPE_MISMATCH__FILTER_NOT_BOOLEAN,
                filter.origin(),
                condition,
                condition,
                condition.dataType())
            .raise();
      }
      if (filter.child() instanceof Aggregate && filter.has(Trait.SUBQUERY)) {
        requireInput(filter);
      }
    } else if (operator instanceof Join join) {
      join.condition().ifPresent(condition -> checkJoin(condition, join));
    } else if (operator instanceof AsOfJoin join) {
      join.condition().ifPresent(condition -> checkJoin(condition, join));
    } else if (operator instanceof NearestByJoin join && !join.rank().dataType().isOrderable()) {
      throw Fault.check(
              NEAREST_BY_JOIN__NON_ORDERABLE_RANKING_EXPRESSION,
              join.origin(),
              join.rank(),
              join.rank().dataType())
          .raise();
    } else if (operator instanceof Aggregate aggregate) {
      AggregateChecks.check(aggregate);
      requireInput(aggregate);
    } else if (operator instanceof View view
        && view.definition().mode() == ViewDefinition.SchemaMode.EVOLUTION) {
      requireDistinctNames(view);
    } else if (operator instanceof Sort sort) {
      sort.order().forEach(OperatorChecks::requireOrderable);
    } else if (operator instanceof RepartitionByExpression repartition
        && !repartition.rebalances()) {
      for (Expression key : operator.expressions()) {
        if (key instanceof SortOrder) {
          requireOrderable(key);
        } else if (key.dataType().contains(DataType::isVariant)) {
          throw Fault.check(
                  UNSUPPORTED_FEATURE__PARTITION_BY_VARIANT, operator.origin(), key, key.dataType())
              .raise();
        }
      }
    } else if (operator instanceof EventTimeWatermark watermark && operator.has(Trait.STREAMING)) {
      WatermarkChecks.check(watermark);
    } else if (operator instanceof LocalLimit limit) {
      LimitChecks.check(limit);
    } else if (operator instanceof Offset offset) {
      LimitChecks.rows("OFFSET", offset.count());

    } else if (operator instanceof Intersect
        || operator instanceof Except
        || operator instanceof Distinct) {
      rejectMaps(operator);
    }

    rejectMisplacedFunctions(operator);
  }

  /** One in a select list is only waiting, for an enclosing query that has a fault. */
  private static boolean hasMisplacedStar(Plan operator) {
    int traits =
        operator instanceof Aggregate aggregate
            ? Trait.of(aggregate.groupingExpressions())
            : operator.traits();
    return (traits & Trait.STAR) != 0
        && !(operator instanceof Project)
        && !operator.childrenHave(Trait.TO_RESOLVE);
  }

  /** The view follows its query, whose star may have come to repeat a name. */
  private static void requireDistinctNames(View view) {
    MutableSet<String> seen = Sets.mutable.empty();
    String repeated =
        view.output()
            .collect(column -> view.definition().settings().nameKey(column.name()))
            .detect(name -> !seen.add(name));
    if (repeated != null) {
      throw Fault.check(COLUMN_ALREADY_EXISTS, view.origin(), Quote.name(repeated)).raise();
    }
  }

  private static void checkJoin(Expression condition, Plan join) {
    if (!condition.dataType().isBoolean()) {
      throw Fault.check(
              JOIN_CONDITION_IS_NOT_BOOLEAN_TYPE, join.origin(), condition, condition.dataType())
          .raise();
    }
    if (condition.has(Trait.NONDETERMINISTIC)) {
      throw Fault.check(INVALID_NON_DETERMINISTIC_EXPRESSIONS, join.origin(), condition).raise();
    }
  }

  private static void requireOrderable(Expression key) {
    if (!key.dataType().isOrderable()) {
      throw Fault.check(
              DATATYPE_MISMATCH__INVALID_ORDERING_TYPE,
              key.origin(),
              key,
              Quote.id("sortorder"),
              key.dataType())
          .raise();
    }
  }

  /** Only pushing expressions into an aggregate can leave a column without its source. */
  private static void requireInput(UnaryPlan operator) {
    MutableList<Attribute> used = Lists.mutable.empty();
    for (Expression expression : operator.expressions()) {
      expression.forEach(Trait.COLUMN, Attribute.class, used::add);
    }
    // The input is mostly far wider than what is used of it.
    IntHashSet unmet = Attribute.ids(used);
    ImmutableList<Attribute> input = operator.child().output();
    for (int i = 0; i < input.size() && unmet.notEmpty(); i++) {
      unmet.remove(input.get(i).id());
    }
    if (unmet.isEmpty()) {
      return;
    }
    unmet.removeAll(Attribute.ids(HiddenColumns.of(operator, true)));
    MutableList<Attribute> missing = used.select(column -> unmet.contains(column.id()));
    if (missing.notEmpty() && !operator.has(Trait.MISSING_COLUMN)) {

      String problem =
          "The column "
              + Identifiers.quote(missing.getFirst().name())
              + " is used on the wrong side of the grouping.";
      throw MissingAttributes.of(
              missing.distinct().toImmutable(), input, operator, operator.origin(), problem)
          .raise();
    }
  }

  private static void rejectMaps(Plan operator) {
    for (Attribute column : operator.output()) {
      if (column.dataType().contains(DataType::isVariant) && !column.dataType().holdsMap()) {
        throw Fault.check(
                UNSUPPORTED_FEATURE__SET_OPERATION_ON_VARIANT_TYPE,
                operator.origin(),
                Quote.id(column.name()),
                column.dataType())
            .raise();
      }
      if (column.dataType().holdsMap()) {
        throw Fault.check(
                UNSUPPORTED_FEATURE__SET_OPERATION_ON_MAP_TYPE,
                operator.origin(),
                Quote.id(column.name()),
                column.dataType())
            .raise();
      }
    }
  }

  private static void rejectMisplacedFunctions(Plan operator) {
    boolean computesValues = operator instanceof Window || operator instanceof Project;
    boolean misplaced =
        operator instanceof Aggregate aggregate
            ? Trait.any(aggregate.groupingExpressions(), Trait.WINDOW)
            : operator.has(Trait.AGGREGATE | Trait.WINDOW) && !computesValues;
    if (misplaced && !operator.has(Trait.MISSING_COLUMN)) {
      MutableList<Expression> functions = Lists.mutable.empty();
      (operator instanceof Aggregate aggregate
              ? aggregate.groupingExpressions()
              : operator.expressions())
          .forEach(part -> collectFunctions(part, functions));
      throw (operator instanceof Filter filter
              ? Fault.check(
                  INVALID_WHERE_CONDITION,
                  operator.origin(),
                  filter.condition(),
                  functions.collect(SqlText::of))
              : Fault.check(
                  UNSUPPORTED_EXPR_FOR_OPERATOR, operator.origin(), operator.nodeName(), functions))
          .raise();
    }
  }

  private static void collectFunctions(Expression part, MutableList<Expression> found) {
    if (part instanceof AggregateExpression || part instanceof WindowExpression) {
      found.add(part);
    }
    part.children().forEach(child -> collectFunctions(child, found));
  }
}
