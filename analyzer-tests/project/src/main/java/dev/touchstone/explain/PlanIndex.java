package dev.touchstone.explain;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.CteRelationRef;
import dev.touchstone.plan.cte.UnionLoopRef;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.set.SetOperation;
import dev.touchstone.plan.source.View;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What defines each column of an analyzed plan, and what else is known only once it is analyzed.
 */
final class PlanIndex {
  private final Map<Integer, Node> definers = new HashMap<>();
  private final Map<Integer, List<SetOperation>> setOperations = new HashMap<>();
  private final Map<Integer, Integer> positions = new HashMap<>();
  private final Map<Integer, Origin> owners = new HashMap<>();
  private final Map<Integer, CteRelationDef> ctes = new HashMap<>();
  private final Map<Origin, Expression> lateBindings = new HashMap<>();
  private final Set<Origin> joins = new HashSet<>();

  PlanIndex(Plan plan) {
    gather(plan);
  }

  /** The alias or the operator that first gives the column. */
  @Nullable Node definerOf(int id) {
    return definers.get(id);
  }

  /** Where the column stands in the output of the operator that first gives it, or -1. */
  int positionOf(int id) {
    return positions.getOrDefault(id, -1);
  }

  /** The set operations that pass the column on, innermost first. */
  List<SetOperation> setOperationsOver(int id) {
    return setOperations.getOrDefault(id, List.of());
  }

  /** Where the operator stands that holds the alias. */
  Origin ownerOf(Alias alias) {
    return owners.getOrDefault(alias.id(), alias.origin());
  }

  /** Whether a FULL JOIN has made the alias, for a key of USING. */
  boolean isJoinKey(Alias alias) {
    return joins.contains(alias.origin());
  }

  /** Whether the column is an alias of the value, which GROUP BY puts in the alias's place. */
  boolean isAliasOf(Attribute column, Expression value) {
    return definers.get(column.id()) instanceof Alias alias && alias.child().equals(value);
  }

  /** The outer column or the mistake that stands at this place in the end, if one does. */
  Optional<Expression> lateBinding(Origin use) {
    return Optional.ofNullable(lateBindings.get(use));
  }

  @Nullable CteRelationDef cteOf(Plan source) {
    if (source instanceof CteRelationRef reference) {
      return ctes.get(reference.id());
    }
    return source instanceof UnionLoopRef reference ? ctes.get(reference.id()) : null;
  }

  private void gather(Plan plan) {
    if (plan instanceof InvalidPlan invalid) {
      gather(invalid.original());
    } else if (plan instanceof CteRelationDef definition) {
      ctes.put(definition.id(), definition);
    } else if (plan instanceof Join && plan.origin().isKnown()) {
      joins.add(plan.origin());
    }
    // What a view's text defines is the view's, as seen from this statement.
    if (!(plan instanceof View)) {
      plan.children().forEach(this::gather);
      plan.expressions().forEach(this::gather);
    }
    if (plan instanceof Join) {
      return;
    }
    int position = 0;
    for (Attribute column : plan.output()) {
      if (definers.putIfAbsent(column.id(), plan) == null) {
        positions.put(column.id(), position);
      }
      position++;
      owners.putIfAbsent(column.id(), plan.origin());
      if (plan instanceof SetOperation operation) {
        setOperations.computeIfAbsent(column.id(), id -> new ArrayList<>()).add(operation);
      }
    }
  }

  private void gather(Expression expression) {
    if (expression instanceof Alias alias && alias.isResolved()) {
      definers.putIfAbsent(alias.id(), definerBehind(alias));
    } else if (expression instanceof SubqueryExpression subquery) {
      gather(subquery.plan());
    } else if (expression instanceof OuterReference) {
      lateBindings.put(expression.origin(), expression);
    } else if (expression instanceof InvalidExpression invalid) {
      lateBindings.put(invalid.origin(), invalid);
      gather(invalid.original());
    }
    expression.children().forEach(this::gather);
  }

  /** An alias that the analyzer put on a column, to pad it or to cast it, defines nothing new. */
  private Node definerBehind(Alias alias) {
    List<Attribute> columns = alias.child().find(Trait.COLUMN, Attribute.class);
    boolean isAdded =
        !alias.origin().isKnown()
            && columns.size() == 1
            && columns.get(0).name().equals(alias.name());
    return isAdded ? definers.getOrDefault(columns.get(0).id(), alias) : alias;
  }
}
