package dev.touchstone.project;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.source.View;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.UnknownType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A name that was taken to be right, since it may be a column of a relation whose columns are not
 * known.
 *
 * @param origin in the text that was analyzed
 */
public record OpenRead(String name, Origin origin) {
  /** Those that a text spells, and not the views that it reads. */
  static List<OpenRead> in(List<Plan> plans, String sql) {
    Set<OpenRead> found = new LinkedHashSet<>();
    plans.forEach(plan -> gather(plan, found));
    return found.stream().filter(read -> read.origin().text().equals(sql)).toList();
  }

  private static void gather(Plan plan, Set<OpenRead> found) {
    if (plan.has(Trait.UNKNOWN) && !(plan instanceof View)) {
      plan.expressions().each(expression -> gather(expression, found));
      plan.children().each(child -> gather(child, found));
    }
  }

  private static void gather(Expression expression, Set<OpenRead> found) {
    if (expression instanceof SubqueryExpression subquery) {
      gather(subquery.plan(), found);
    } else if (expression.has(Trait.UNKNOWN)) {
      expression.children().each(child -> gather(child, found));
    }
    if (expression instanceof UnknownValue value) {
      for (Expression source : value.absorbed()) {
        if (source instanceof Attribute column && column.dataType() == UnknownType.COLUMNS) {
          found.add(new OpenRead(column.name(), column.origin()));
        } else {
          gather(source, found);
        }
      }
    }
  }
}
