package dev.touchstone.check;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.CteRelationRef;
import dev.touchstone.plan.cte.UnionLoop;
import dev.touchstone.plan.cte.UnionLoopRef;
import dev.touchstone.plan.join.LateralJoin;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.Shapes;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/**
 * Checks a resolved plan without help from the rules: nothing is unresolved, each column is
 * produced below its use or marked outer, no id is defined twice, and each CTE is used under its
 * definition.
 */
public final class PlanValidator {
  private final MutableList<String> violations = Lists.mutable.empty();
  private final IntHashSet defined = new IntHashSet();
  private final IntHashSet hiddenColumns = new IntHashSet();
  private final IntHashSet visibleCtes = new IntHashSet();
  private final IntHashSet visibleLoops = new IntHashSet();
  private final IntHashSet seenSubqueries = new IntHashSet();

  private PlanValidator() {}

  /** What is wrong with the plan; nothing if it is valid. */
  public static ImmutableList<String> violations(Plan plan) {
    PlanValidator validator = new PlanValidator();
    validator.visit(plan, Lists.immutable.empty());
    return validator.violations.toImmutable();
  }

  private void visit(Plan plan, ImmutableList<Attribute> outer) {
    require(!isLeftOver(plan), "unresolved operator", plan);
    if (plan instanceof CteRelationRef reference) {
      require(visibleCtes.contains(reference.id()), "reference outside its definition", plan);
    } else if (plan instanceof UnionLoopRef reference) {
      require(visibleLoops.contains(reference.id()), "reference outside its loop", plan);
    } else if (plan instanceof UnionLoop loop) {
      visibleLoops.add(loop.id());
    }
    for (Plan child : plan.children()) {
      visit(child, outer);
      if (child instanceof CteRelationDef definition) {
        visibleCtes.add(definition.id());
      }
    }
    plan.children()
        .selectInstancesOf(CteRelationDef.class)
        .forEach(each -> visibleCtes.remove(each.id()));
    if (plan instanceof UnionLoop loop) {
      visibleLoops.remove(loop.id());
    }
    if (plan instanceof Relation relation) {
      hiddenColumns.addAll(Attribute.ids(relation.hiddenColumns()));
    }
    if (plan instanceof LeafPlan) {
      Attribute.ids(plan.output())
          .forEach(id -> require(defined.add(id), "id defined twice", plan));
    }
    ImmutableList<Attribute> input =
        plan instanceof LateralJoin join
            ? Nodes.concat(Plans.input(plan), join.rightPlan().output())
            : Plans.input(plan);
    plan.expressions().forEach(expression -> visit(expression, input, outer));
  }

  private void visit(
      Expression expression, ImmutableList<Attribute> input, ImmutableList<Attribute> outer) {
    require(!isLeftOver(expression), "unresolved expression", expression);
    if (expression instanceof Attribute column) {
      require(
          provides(input, column) || hiddenColumns.contains(column.id()),
          "column not produced below",
          column);
    } else if (expression instanceof OuterReference reference) {
      require(provides(outer, reference.column()), "outer column not produced outside", reference);
    } else if (expression instanceof Alias alias) {
      require(defined.add(alias.id()), "id defined twice", alias);
    } else if (expression instanceof SubqueryExpression subquery
        && seenSubqueries.add(subquery.id())) {
      // GROUP BY 1 repeats a subquery of the select list, ids and all.
      visit(subquery.plan(), input);
    }
    expression.children().forEach(child -> visit(child, input, outer));
  }

  private static boolean provides(ImmutableList<Attribute> columns, Attribute wanted) {
    return columns.anySatisfy(
        column -> column.id() == wanted.id() && Shapes.same(column.dataType(), wanted.dataType()));
  }

  private static boolean isLeftOver(Node node) {
    return node.has(Trait.TO_RESOLVE) || node.getClass().getPackageName().endsWith(".unresolved");
  }

  private void require(boolean holds, String violation, Node node) {
    if (!holds) {
      violations.add(violation + ": " + node);
    }
  }
}
