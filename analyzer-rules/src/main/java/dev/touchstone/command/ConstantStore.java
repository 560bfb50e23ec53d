package dev.touchstone.command;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Bindings;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.tree.Nodes;
import dev.touchstone.type.value.Budget;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Computes select lists over VALUES or over nothing. */
final class ConstantStore implements RowStore {
  @Override
  public List<List<@Nullable Object>> rows(Plan query, Settings settings) {
    return Budget.within(() -> rowsOf(query));
  }

  @Override
  public void step(Effect effect, Settings settings) {}

  private static List<List<@Nullable Object>> rowsOf(Plan plan) {
    if (plan instanceof OneRowRelation) {
      return List.of(List.of());
    }
    if (plan instanceof LocalRelation values) {
      return values
          .rows()
          .collect(row -> project(Nodes.widen(row), Lists.immutable.empty(), List.of()))
          .castToList();
    }
    if (plan instanceof Project project) {
      return rowsOf(project.child()).stream()
          .map(row -> project(project.projectList(), project.child().output(), row))
          .toList();
    }
    if (plan instanceof SubqueryAlias alias) {
      return rowsOf(alias.child());
    }
    throw Fault.unsupported(Feature.UNKNOWN_ROWS, plan.origin()).raise();
  }

  private static List<@Nullable Object> project(
      ImmutableList<Expression> items,
      ImmutableList<Attribute> columns,
      List<@Nullable Object> row) {
    Bindings bindings =
        leaf -> {
          if (leaf instanceof Attribute column) {
            return row.get(columns.detectIndex(each -> each.id() == column.id()));
          }
          throw Fault.unsupported(Feature.FOLDING, leaf.origin(), leaf.prettyName()).raise();
        };
    List<@Nullable Object> values = new ArrayList<>();
    items.each(item -> values.add(Interpreter.evaluate(item, bindings)));
    return values;
  }
}
