package dev.touchstone.print.sql;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.pipe.PipeExpression;
import dev.touchstone.plan.pipe.PipeOperator;
import dev.touchstone.plan.pipe.PipeOrdinal;
import dev.touchstone.plan.pipe.UnresolvedPipeSet;
import dev.touchstone.type.AtomicType;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Writes the operators of the pipe syntax that no SELECT can spell. */
final class PipeSql {
  private PipeSql() {}

  /** Null for any other plan. */
  static @Nullable String of(Plan plan) {
    if (plan instanceof UnresolvedPipeSet set) {
      return after(
          set.child(),
          "SET " + NameSql.of(set.name()) + " = " + ExpressionSql.of(unmarked(set.value())));
    }
    if (plan instanceof Filter filter && filter.child() instanceof PipeOperator barrier) {
      return after(barrier.child(), "WHERE " + ExpressionSql.of(filter.condition()));
    }
    if (plan instanceof Aggregate aggregate && clauseOf(aggregate.aggregateExpressions()) != null) {
      int keys = aggregate.groupingExpressions().size();
      ImmutableList<Expression> items = aggregate.aggregateExpressions();
      return after(
          aggregate.child(),
          "AGGREGATE "
              + list(items.drop(keys))
              + (keys == 0 ? "" : " GROUP BY " + list(items.take(keys))));
    }
    return plan instanceof Project project ? projection(project) : null;
  }

  private static @Nullable String projection(Project project) {
    ImmutableList<Expression> items = project.projectList();
    PipeExpression.Clause clause = clauseOf(items);
    if (clause != null) {
      return after(
          project.child(),
          clause + " " + list(clause == PipeExpression.Clause.EXTEND ? items.drop(1) : items));
    }
    // Over any other input, SELECT * EXCEPT says the same.
    return items.size() == 1
            && items.getOnly() instanceof UnresolvedStar star
            && star.target().isEmpty()
            && star.excepted().notEmpty()
            && isPipe(project.child())
        ? after(
            project.child(), "DROP " + star.excepted().collect(NameSql::dotted).makeString(", "))
        : null;
  }

  private static boolean isPipe(Plan plan) {
    return plan instanceof UnresolvedPipeSet
        || (plan instanceof Project project && clauseOf(project.projectList()) != null);
  }

  private static PipeExpression.@Nullable Clause clauseOf(ImmutableList<Expression> items) {
    return items.getLast() instanceof UnresolvedAlias last
            && last.child() instanceof PipeExpression item
        ? item.clause()
        : null;
  }

  private static String list(ImmutableList<Expression> items) {
    return ExpressionSql.list(items.collect(each -> each.mapChildren(PipeSql::unmarked)));
  }

  private static String after(Plan input, String operator) {
    return "(" + QuerySql.query(input) + ") |> " + operator;
  }

  private static Expression unmarked(Expression value) {
    if (value instanceof PipeOrdinal ordinal) {
      return Literal.of(ordinal.position(), AtomicType.INT);
    }
    return value instanceof PipeExpression marked ? marked.child() : value;
  }
}
