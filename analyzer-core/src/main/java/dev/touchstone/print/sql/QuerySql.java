package dev.touchstone.print.sql;

import dev.touchstone.expression.SortOrder;
import dev.touchstone.plan.Distinct;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.RepartitionByExpression;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.limit.GlobalLimit;
import dev.touchstone.plan.limit.LocalLimit;
import dev.touchstone.plan.limit.Offset;
import dev.touchstone.plan.pipe.PipeOperator;
import dev.touchstone.plan.set.Except;
import dev.touchstone.plan.set.Intersect;
import dev.touchstone.plan.set.SetOperation;
import dev.touchstone.plan.set.Union;
import dev.touchstone.plan.unresolved.UnresolvedCte;
import dev.touchstone.plan.unresolved.UnresolvedLimitAll;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedSubqueryColumnAliases;
import dev.touchstone.plan.unresolved.UnresolvedWith;
import dev.touchstone.plan.unresolved.WithWindowDefinition;
import org.jspecify.annotations.Nullable;

/** Writes a query from the outside in: WITH, LIMIT, ORDER BY, set operations, then SELECT. */
final class QuerySql {
  private QuerySql() {}

  static String query(Plan plan) {
    if (plan instanceof UnresolvedWith with) {
      String definitions = with.definitions().collect(QuerySql::definition).makeString(", ");
      return (with.isRecursive() ? "WITH RECURSIVE " : "WITH ")
          + definitions
          + " "
          + body(with.plan());
    }
    return body(plan);
  }

  private static String body(Plan plan) {
    return PipeSql.isOperator(plan) ? PipeSql.of(plan) : limited(plan);
  }

  private static String definition(Plan plan) {
    UnresolvedCte cte = (UnresolvedCte) plan;
    String head = NameSql.of(cte.name());
    Plan body = cte.child();
    if (body instanceof UnresolvedSubqueryColumnAliases columns) {
      head += NameSql.columns(columns.names());
      body = columns.child();
    }
    String depth =
        cte.maxDepth().isPresent() ? " MAX RECURSION LEVEL " + cte.maxDepth().getAsInt() : "";
    return head + depth + " AS (" + query(body) + ")";
  }

  private static String limited(Plan plan) {
    if (plan instanceof GlobalLimit limit) {
      return skipped(belowLimit(limit), " LIMIT " + ExpressionSql.of(limit.count()));
    }
    if (plan instanceof LocalLimit limit) {
      return skipped(limit.child(), " LIMIT " + ExpressionSql.of(limit.count()));
    }
    return plan instanceof UnresolvedLimitAll all
        ? skipped(all.child(), " LIMIT ALL")
        : skipped(plan, "");
  }

  static Plan belowLimit(GlobalLimit limit) {
    return limit.child() instanceof LocalLimit local ? local.child() : limit.child();
  }

  private static String skipped(Plan plan, String limit) {
    if (plan instanceof Offset offset) {
      return beforeCut(offset.child()) + limit + " OFFSET " + ExpressionSql.of(offset.count());
    }
    return limit.isEmpty() ? windowed(plan) : beforeCut(plan) + limit;
  }

  /** One pipe operator cannot both arrange rows and cut them. */
  private static String beforeCut(Plan plan) {
    return isPipedArrangement(plan) ? "(" + query(plan) + ")" : windowed(plan);
  }

  private static boolean isPipedArrangement(Plan plan) {
    if (!(plan instanceof Sort || plan instanceof RepartitionByExpression)) {
      return false;
    }
    Plan child = ((UnaryPlan) plan).child();
    return child instanceof PipeOperator || isPipedArrangement(child);
  }

  private static String windowed(Plan plan) {
    if (!(plan instanceof WithWindowDefinition windows) || SelectSql.isSelect(plan)) {
      return arranged(plan);
    }
    Plan child = windows.child();
    boolean isArranged =
        (child instanceof Sort || child instanceof RepartitionByExpression)
            && !isPipedArrangement(child);
    return (isArranged ? arranged(child) : "(" + query(child) + ")") + WindowSql.clause(windows);
  }

  private static String arranged(Plan plan) {
    if (plan instanceof Sort sort) {
      if (sort.child() instanceof RepartitionByExpression repartition
          && isCluster(sort, repartition)) {
        return term(repartition.child()) + " CLUSTER BY " + ExpressionSql.list(repartition.keys());
      }
      String keys = ExpressionSql.list(sort.order());
      return sort.global()
          ? term(sort.child()) + " ORDER BY " + keys
          : distributed(sort.child()) + " SORT BY " + keys;
    }
    return distributed(plan);
  }

  private static boolean isCluster(Sort sort, RepartitionByExpression repartition) {
    return !sort.global()
        && sort.order()
            .equals(repartition.keys().collect(key -> SortOrder.of(key, true, true, key.origin())));
  }

  private static String distributed(Plan plan) {
    return plan instanceof RepartitionByExpression repartition
        ? term(repartition.child()) + " DISTRIBUTE BY " + ExpressionSql.list(repartition.keys())
        : term(plan);
  }

  private static String term(Plan plan) {
    SetOperation operation = setOperation(plan);
    if (operation == null) {
      return plan instanceof PipeOperator barrier ? PipeSql.after(barrier.child()) : operand(plan);
    }
    String word;
    if (operation instanceof Except except) {
      word = except.isAll() ? " EXCEPT ALL " : " EXCEPT ";
    } else if (operation instanceof Intersect intersect) {
      word = intersect.isAll() ? " INTERSECT ALL " : " INTERSECT ";
    } else {
      word = plan instanceof Distinct ? " UNION " : " UNION ALL ";
    }
    boolean bindsLooser =
        operation instanceof Intersect && !(operation.left() instanceof Intersect);
    String left =
        bindsLooser || operation.left() instanceof PipeOperator
            ? operand(operation.left())
            : term(operation.left());
    String right = operand(operation.right());
    // In SELECT a UNION FROM t, the word UNION would be an alias.
    return left + word + (right.startsWith("FROM ") ? "(" + right + ")" : right);
  }

  private static @Nullable SetOperation setOperation(Plan plan) {
    if (plan instanceof Distinct distinct && distinct.child() instanceof Union union) {
      return union;
    }
    return plan instanceof SetOperation operation ? operation : null;
  }

  private static String operand(Plan plan) {
    if (PipeSql.isOperator(plan) || plan instanceof PipeOperator) {
      return "(" + query(plan) + ")";
    }
    if (plan instanceof UnresolvedRelation table) {
      return "TABLE " + NameSql.dotted(table.nameParts());
    }
    if (FromSql.isInlineTable(plan)) {
      return FromSql.clause(plan);
    }
    if (FromSql.isRelation(plan)) {
      return "FROM " + FromSql.clause(plan);
    }
    return needsParentheses(plan) ? "(" + query(plan) + ")" : SelectSql.of(plan);
  }

  private static boolean needsParentheses(Plan plan) {
    return setOperation(plan) != null
        || plan instanceof UnresolvedWith
        || plan instanceof GlobalLimit
        || plan instanceof LocalLimit
        || plan instanceof UnresolvedLimitAll
        || plan instanceof Offset
        || plan instanceof Sort
        || plan instanceof RepartitionByExpression
        || (plan instanceof WithWindowDefinition && !SelectSql.isSelect(plan));
  }
}
