package dev.touchstone.evaluate;

import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Distinct;
import dev.touchstone.plan.Expand;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Generate;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.RepartitionByExpression;
import dev.touchstone.plan.Sample;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.Window;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.UnionLoop;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.hint.Repartition;
import dev.touchstone.plan.hint.ResolvedHint;
import dev.touchstone.plan.join.AsOfJoin;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.LateralJoin;
import dev.touchstone.plan.join.NearestByJoin;
import dev.touchstone.plan.limit.GlobalLimit;
import dev.touchstone.plan.limit.LocalLimit;
import dev.touchstone.plan.limit.Offset;
import dev.touchstone.plan.limit.RowCut;
import dev.touchstone.plan.pipe.PipeOperator;
import dev.touchstone.plan.routine.SqlTableFunction;
import dev.touchstone.plan.set.SetOperation;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.time.BinBy;
import dev.touchstone.plan.time.EventTimeWatermark;
import dev.touchstone.type.value.Budget;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Gives the rows of each kind of operator, in order if it has one. */
final class Operators {
  /** Wants every row. */
  static final long ALL = Long.MAX_VALUE;

  private Operators() {}

  /**
   * The values of a whole query, under a budget of its own. They pay for the text that they will
   * become.
   */
  static List<List<@Nullable Object>> result(Plan plan, Frame frame) {
    Plans.requireBatch(plan);
    return Declining.onException(
        () ->
            Budget.afresh(
                () -> {
                  List<List<@Nullable Object>> values =
                      Budget.transiently(() -> rows(plan, frame)).stream()
                          .map(Row::values)
                          .toList();
                  Budget.value(values);
                  return values;
                }));
  }

  static List<Row> rows(Plan plan, Frame frame) {
    return rows(plan, frame, ALL);
  }

  /**
   * The rows, or at least as many of the first as are wanted. That lets a LIMIT end a recursion or
   * a range, as it does in Spark, through the operators that keep each row.
   */
  static List<Row> rows(Plan plan, Frame frame, long wanted) {
    Budget.step();
    if (plan instanceof LeafPlan leaf) {
      return Leaves.rows(leaf, frame, wanted);
    }
    if (plan instanceof WithCte with) {
      return Ctes.with(with, frame, wanted);
    }
    if (plan instanceof UnionLoop loop) {
      return Ctes.recursion(loop, frame, wanted);
    }
    if (plan instanceof SetOperation operation) {
      return SetOperations.rows(operation, frame, wanted);
    }
    if (plan instanceof Join join) {
      return Joins.join(join, List.of(), frame);
    }
    if (plan instanceof NearestByJoin join) {
      return NearestByJoins.rows(join, frame);
    }
    if (plan instanceof AsOfJoin join) {
      return AsOfJoins.rows(join, frame);
    }
    if (plan instanceof UnaryPlan unary) {
      return unary(unary, frame, wanted);
    }
    throw declined(plan);
  }

  private static List<Row> unary(UnaryPlan plan, Frame frame, long wanted) {
    if (keepsItsRows(plan)) {
      return rows(plan.child(), frame, wanted);
    }
    if (plan instanceof Project project) {
      return project(List.of(project.projectList()), plan.child(), frame, wanted);
    }
    if (plan instanceof RowCut cut && frame.choices().areOpen()) {
      return Runs.chosen(cut, frame);
    }
    if (plan instanceof GlobalLimit limit) {
      long count = Math.min(wanted, frame.number(limit.count()));
      return count == 0
          ? List.of()
          : rows(plan.child(), frame, count).stream().limit(count).toList();
    }
    if (plan instanceof Offset offset) {
      long count = frame.number(offset.count());
      return rows(plan.child(), frame, wanted == ALL ? ALL : wanted + count).stream()
          .skip(count)
          .toList();
    }
    return overAllRows(plan, frame);
  }

  private static List<Row> overAllRows(UnaryPlan plan, Frame frame) {
    if (plan instanceof Filter filter) {
      return Joins.filter(filter, frame);
    }
    if (plan instanceof Sort sort) {
      return rowsOf(Ordering.sorted(each(plan.child(), frame), sort.order()));
    }
    if (plan instanceof Expand expand) {
      return project(expand.projections().castToList(), plan.child(), frame, ALL);
    }
    if (plan instanceof Distinct) {
      return SetOperations.distinct(plan.child(), frame);
    }
    if (plan instanceof Aggregate aggregate) {
      return Aggregation.rows(aggregate, frame);
    }
    if (plan instanceof Window window) {
      return Windows.rows(window, frame);
    }
    if (plan instanceof Generate generate) {
      return Joins.generate(generate, frame);
    }
    if (plan instanceof BinBy bins) {
      return Bins.rows(bins, frame);
    }
    if (plan instanceof LateralJoin join) {
      return Joins.lateral(join, frame);
    }
    if (plan instanceof Sample sample && sample.fraction() == 0) {
      return List.of();
    }
    throw declined(plan);
  }

  /** Names, hints and partitioning. A LocalLimit only anticipates the GlobalLimit above it. */
  private static boolean keepsItsRows(UnaryPlan plan) {
    return plan instanceof SubqueryAlias
        || plan instanceof View
        || plan instanceof PipeOperator
        || plan instanceof SqlTableFunction
        || plan instanceof CteRelationDef
        || plan instanceof LocalLimit
        || plan instanceof RepartitionByExpression
        || plan instanceof Repartition
        || plan instanceof ResolvedHint
        || plan instanceof EventTimeWatermark
        || (plan instanceof Sample sample && sample.fraction() == 1);
  }

  private static List<Row> project(
      List<ImmutableList<Expression>> projections, Plan child, Frame frame, long wanted) {
    List<Row> result = new ArrayList<>();
    for (Row row : rows(child, frame, wanted)) {
      Frame input = frame.at(child.output(), row);
      projections.forEach(projection -> Row.add(result, input.project(projection, List.of())));
    }
    return result;
  }

  /** A frame for each row of the plan. */
  static List<Frame> each(Plan plan, Frame frame) {
    return rows(plan, frame).stream().map(row -> frame.at(plan.output(), row)).toList();
  }

  private static List<Row> rowsOf(List<Frame> frames) {
    return frames.stream().map(Frame::row).toList();
  }

  static FaultException declined(Plan plan) {
    return Declining.of(Feature.OPERATOR, plan.nodeName());
  }
}
