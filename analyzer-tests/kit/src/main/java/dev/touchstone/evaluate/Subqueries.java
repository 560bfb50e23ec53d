package dev.touchstone.evaluate;

import static dev.touchstone.error.Condition.SCALAR_SUBQUERY_TOO_MANY_ROWS;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.type.value.Values;
import java.util.List;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Evaluates a subquery afresh for each row of the query around it. */
final class Subqueries {
  private static final String NULL_IN_EMPTY_LIST = "spark.sql.legacy.nullInEmptyListBehavior";

  /**
   * Each makes Spark's optimizer miscount some correlated aggregates over no rows, as it once did.
   */
  private static final List<String> COUNT_BUGS =
      List.of(
          "spark.sql.legacy.scalarSubqueryCountBugBehavior",
          "spark.sql.optimizer.decorrelateSubqueryLegacyIncorrectCountHandling.enabled",
          "spark.sql.optimizer.decorrelateExistsSubqueryLegacyIncorrectCountHandling.enabled");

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
        && frame.settings().flag(NULL_IN_EMPTY_LIST, !frame.settings().ansi())
        && values.values().contains(null)) {
      throw Budget.declined(Feature.NULL_IN_EMPTY_LIST, NULL_IN_EMPTY_LIST);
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
    for (String setting : COUNT_BUGS) {
      if (frame.settings().flag(setting, false) && subquery.outerColumns().notEmpty()) {
        throw Budget.declined(Feature.COUNT_BUG, setting);
      }
    }
    return Operators.rows(subquery.plan(), frame);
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
