package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__COMBINATION_QUERY_RESULT_CLAUSES;

import dev.touchstone.config.ConfigEntry;
import dev.touchstone.config.SqlConf;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.expression.unresolved.UnresolvedOrdinal;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.RepartitionByExpression;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.limit.GlobalLimit;
import dev.touchstone.plan.limit.LocalLimit;
import dev.touchstone.plan.limit.Offset;
import dev.touchstone.plan.unresolved.UnresolvedLimitAll;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads the clauses that arrange a query's rows: ORDER BY and its like, LIMIT and OFFSET. */
final class OrganizationParser {
  private OrganizationParser() {}

  static Plan clauses(Cursor in, Plan query) {
    int start = in.start();
    Plan plan =
        switch (in.peek()) {
          case ORDER, CLUSTER, DISTRIBUTE, SORT ->
              in.clause(() -> arrangement(in, query), unread -> query);
          default -> query;
        };
    if (in.at(Token.WINDOW)) {
      plan = WindowParser.clause(in).apply(plan);
    }
    return cuts(in, plan, start);
  }

  /** LIMIT and OFFSET. */
  static Plan cuts(Cursor in, Plan input, int start) {
    Plan plan = input;
    boolean isLimited = in.accept(Token.LIMIT);
    Expression count =
        !isLimited || in.accept(Token.ALL) ? null : in.twice(() -> Unread.expression(in));
    if (in.accept(Token.OFFSET)) {
      plan = Offset.of(Unread.expression(in), plan, in.from(start));
    }
    if (count != null) {
      return limit(count, plan, in.from(start));
    }
    return isLimited ? UnresolvedLimitAll.of(plan, in.from(start)) : plan;
  }

  static Plan limit(Expression count, Plan plan, Origin origin) {
    return GlobalLimit.of(count, LocalLimit.of(count, plan, origin), origin);
  }

  /** Moves past the keyword and its BY, if the keyword stands here. */
  static boolean acceptBy(Cursor in, Token keyword) {
    if (!in.accept(keyword)) {
      return false;
    }
    in.expect(Token.BY);
    return true;
  }

  /** An integer as a key is a position in the select list, unless the setting says otherwise. */
  static Expression ordinal(Cursor in, Expression key, ConfigEntry<Boolean> setting) {
    return key instanceof Literal literal
            && literal.dataType() == AtomicType.INT
            && literal.value() instanceof Integer position
            && in.settings().get(setting)
        ? UnresolvedOrdinal.of(position, key.origin())
        : key;
  }

  static Expression sortItem(Cursor in) {
    return direction(in, in.start(), ExpressionParser.expression(in));
  }

  static Plan arrangement(Cursor in, Plan plan) {
    int start = in.start();
    ImmutableList<Expression> none = Lists.immutable.empty();
    ImmutableList<Expression> order = acceptBy(in, Token.ORDER) ? sortKeys(in) : none;
    ImmutableList<Expression> cluster =
        acceptBy(in, Token.CLUSTER) ? in.twice(() -> ExpressionParser.list(in)) : none;
    ImmutableList<Expression> distribute =
        acceptBy(in, Token.DISTRIBUTE) ? ExpressionParser.list(in) : none;
    ImmutableList<Expression> sort = acceptBy(in, Token.SORT) ? sortKeys(in) : none;
    boolean isLocal = distribute.notEmpty() || sort.notEmpty();
    if (!isLocal && cluster.isEmpty()) {
      return order.isEmpty() ? plan : Sort.of(order, true, plan, in.from(start));
    }
    Origin origin = in.from(start);
    if (order.notEmpty() || (isLocal && cluster.notEmpty())) {
      in.report(UNSUPPORTED_FEATURE__COMBINATION_QUERY_RESULT_CLAUSES, origin);
    }
    if (cluster.notEmpty()) {
      distribute = cluster;
      sort = cluster.collect(key -> SortOrder.of(key, true, true, origin));
    }
    Plan distributed =
        distribute.isEmpty() ? plan : RepartitionByExpression.of(distribute, plan, origin);
    return sort.isEmpty() ? distributed : Sort.of(sort, false, distributed, origin);
  }

  private static ImmutableList<Expression> sortKeys(Cursor in) {
    return in.list(
        () ->
            direction(
                in,
                in.start(),
                ordinal(in, ExpressionParser.expression(in), SqlConf.ORDER_BY_ORDINAL)));
  }

  private static Expression direction(Cursor in, int start, Expression key) {
    boolean ascending = in.accept(Token.ASC) || !in.accept(Token.DESC);
    boolean nullsFirst = ascending;
    if (in.accept(Token.NULLS)) {
      nullsFirst = in.accept(Token.FIRST);
      if (!nullsFirst && !in.accept(Token.LAST)) {
        throw in.syntaxError("FIRST or LAST");
      }
    }
    return SortOrder.of(key, ascending, nullsFirst, in.from(start));
  }
}
