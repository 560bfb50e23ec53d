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
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates a subquery for each row of the query around it, or once if it does not depend on the
 * row.
 */
final class Subqueries {

  /**
   * Each makes Spark's optimizer miscount some correlated aggregates over no rows, as it once did.
   */
  private static final List<ConfigEntry<Boolean>> COUNT_BUGS =
      List.of(
          SqlConf.SCALAR_SUBQUERY_COUNT_BUG, SqlConf.SUBQUERY_COUNT_BUG, SqlConf.EXISTS_COUNT_BUG);

  private record Rows(List<Row> list) {}

  /** The rows of an IN: by their key if they hold no NULL. */
  private record Members(List<Row> all, Set<Object> keys, List<Row> withNulls) {}

  private Subqueries() {}

  static @Nullable Object value(SubqueryExpression subquery, Frame frame) {
    List<Row> rows =
        frame
            .memo()
            .of(
                subquery,
                subquery.plan(),
                Rows.class,
                frame.choices(),
                () -> new Rows(rows(subquery, frame)))
            .list();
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
    Members members =
        frame
            .memo()
            .of(list, list.plan(), Members.class, frame.choices(), () -> members(list, frame));
    List<Row> rows = members.all();
    if (rows.isEmpty()
        && frame.settings().get(SqlConf.NULL_IN_EMPTY_LIST)
        && values.values().contains(null)) {
      throw Declining.of(Feature.NULL_IN_EMPTY_LIST, SqlConf.NULL_IN_EMPTY_LIST.key());
    }
    if (rows.isEmpty()) {
      return false;
    }
    ImmutableList<Attribute> columns = list.plan().output();
    if (members.keys().contains(Scalars.key(values.values(), columns))) {
      return true;
    }
    List<Row> doubtful = values.values().contains(null) ? rows : members.withNulls();
    return doubtful.stream().anyMatch(row -> mayEqual(values, row, columns)) ? null : false;
  }

  private static Members members(SubqueryExpression list, Frame frame) {
    Members members = new Members(rows(list, frame), new HashSet<>(), new ArrayList<>());
    for (Row row : members.all()) {
      if (row.values().contains(null)) {
        members.withNulls().add(row);
      } else {
        members.keys().add(Scalars.key(row.values(), list.plan().output()));
      }
    }
    return members;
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

  private static boolean mayEqual(Row values, Row row, ImmutableList<Attribute> columns) {
    Budget.step();
    for (int i = 0; i < columns.size(); i++) {
      Object value = values.get(i);
      Object other = row.get(i);
      if (value != null
          && other != null
          && Values.compare(value, other, columns.get(i).dataType()) != 0) {
        return false;
      }
    }
    return true;
  }
}
