package dev.touchstone.evaluate;

import static dev.touchstone.error.Condition.SCALAR_SUBQUERY_TOO_MANY_ROWS;

import dev.touchstone.config.ConfigEntry;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.type.value.Values;
import java.util.List;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Evaluates a subquery afresh for each row of the query around it. */
final class Subqueries {

  /**
   * Each makes Spark's optimizer miscount some correlated aggregates over no rows, as it once did.
   */
  private static final List<ConfigEntry<Boolean>> COUNT_BUGS =
      List.of(
          SqlConf.SCALAR_SUBQUERY_COUNT_BUG, SqlConf.SUBQUERY_COUNT_BUG, SqlConf.EXISTS_COUNT_BUG);

  private Subqueries() {}

  static @Nullable Object value(SubqueryExpression subquery, Frame frame) {
    List<Row> rows = rows(subquery, frame);
    if (subquery.kind() == SubqueryExpression.Kind.EXISTS) {
      return !rows.isEmpty();
    }
    if (rows.size() > 1) {
      throw Fault.execution(SCALAR_SUBQUERY_TOO_MANY_ROWS, rows.size()).raise();
    }
    return rows.isEmpty() ? null : rows.get(0).get(0);
  }

  /** True if some row equals the values, else NULL if some row might, else false. */
  static @Nullable Boolean contains(SubqueryExpression list, Row values, Frame frame) {
    List<Row> rows = rows(list, frame);
    if (rows.isEmpty()
        && frame.settings().get(SqlConf.NULL_IN_EMPTY_LIST)
        && values.values().contains(null)) {
      throw Declining.of(Feature.NULL_IN_EMPTY_LIST, SqlConf.NULL_IN_EMPTY_LIST.key());
    }
    boolean unknown = false;
    for (Row row : rows) {
      Boolean equal = equal(values, row, list.plan().output());
      if (Boolean.TRUE.equals(equal)) {
        return true;
      }
      unknown |= equal == null;
    }
    return unknown ? null : false;
  }

  private static List<Row> rows(SubqueryExpression subquery, Frame frame) {
    for (ConfigEntry<Boolean> setting : COUNT_BUGS) {
      if (frame.settings().get(setting) && mayMiscount(subquery, setting)) {
        throw Declining.of(Feature.COUNT_BUG, setting.key());
      }
    }
    return Operators.rows(subquery.plan(), frame);
  }

  private static boolean mayMiscount(SubqueryExpression subquery, ConfigEntry<Boolean> bug) {
    boolean isPredicate =
        subquery.kind() == SubqueryExpression.Kind.EXISTS
            || subquery.kind() == SubqueryExpression.Kind.LIST;
    return subquery.outerColumns().notEmpty()
        && (bug != SqlConf.EXISTS_COUNT_BUG || (isPredicate && hasGrandTotal(subquery.plan())));
  }

  private static boolean hasGrandTotal(Plan plan) {
    return (plan instanceof Aggregate aggregate && aggregate.groupingExpressions().isEmpty())
        || plan.children().anySatisfy(Subqueries::hasGrandTotal);
  }

  private static @Nullable Boolean equal(Row values, Row row, ImmutableList<Attribute> columns) {
    boolean unknown = false;
    for (int i = 0; i < columns.size(); i++) {
      Object value = values.get(i);
      Object other = row.get(i);
      if (value == null || other == null) {
        unknown = true;
      } else if (Values.compare(value, other, columns.get(i).dataType()) != 0) {
        return false;
      }
    }
    return unknown ? null : true;
  }
}
