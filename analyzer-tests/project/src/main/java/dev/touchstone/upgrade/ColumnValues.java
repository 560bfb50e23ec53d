package dev.touchstone.upgrade;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Bindings;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.Expand;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.cte.UnionLoop;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.LateralJoin;
import dev.touchstone.plan.set.Union;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.tree.Trait;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.jspecify.annotations.Nullable;

/**
 * What a plan itself says of its columns' values: each alias's expression, and the rows of VALUES.
 */
final class ColumnValues {
  private static final int MOST_ROWS = 5_000;

  private final Map<Integer, Expression> aliases = new HashMap<>();
  private final Map<Integer, LocalRelation> tables = new HashMap<>();

  /** A union passes the values of every branch on under the ids of the first. */
  private final IntHashSet mixed = new IntHashSet();

  /** An outer join adds NULL to these. */
  private final IntHashSet padded = new IntHashSet();

  ColumnValues(ImmutableList<Plan> plans) {
    plans.each(this::gather);
  }

  private void gather(Plan plan) {
    if (plan instanceof LocalRelation table) {
      table.columns().each(column -> tables.put(column.id(), table));
    } else if (plan instanceof Union || plan instanceof UnionLoop || plan instanceof Expand) {
      mixed.addAll(Attribute.ids(plan.output()));
    } else if (plan instanceof LateralJoin
        || (plan instanceof Join join && (join.type().padsLeft() || join.type().padsRight()))) {
      padded.addAll(Attribute.ids(plan.output()));
    }
    plan.expressions()
        .selectInstancesOf(Alias.class)
        .each(alias -> aliases.put(alias.id(), alias.child()));
    plan.children().each(this::gather);
    SubqueryExpression.in(plan).each(subquery -> gather(subquery.plan()));
  }

  /** The expression that gives all of the column's values other than NULL, if one does. */
  @Nullable Expression definitionOf(Attribute column) {
    return mixed.contains(column.id()) ? null : aliases.get(column.id());
  }

  /** Every row on which the expression can be evaluated, or null if those are not known. */
  @Nullable List<Bindings> rowsFor(Expression expression) {
    Set<LocalRelation> sources = Collections.newSetFromMap(new IdentityHashMap<>());
    if (!findSources(expression, sources, new IntHashSet())) {
      return null;
    }
    MutableList<Map<Integer, Literal>> rows =
        Lists.mutable.<Map<Integer, Literal>>empty().with(Map.of());
    for (LocalRelation source : sources) {
      if ((long) rows.size() * source.rows().size() > MOST_ROWS) {
        return null;
      }
      rows = rows.flatCollect(row -> source.rows().collect(more -> joined(row, source, more)));
    }
    return rows.collect(this::bindings);
  }

  private boolean findSources(Expression expression, Set<LocalRelation> sources, IntHashSet seen) {
    if (expression.has(Trait.NONDETERMINISTIC | Trait.UNKNOWN)) {
      return false;
    }
    if (!(expression instanceof Attribute column)) {
      return expression.children().allSatisfy(child -> findSources(child, sources, seen));
    }
    if (mixed.contains(column.id()) || padded.contains(column.id())) {
      return false;
    }
    LocalRelation table = tables.get(column.id());
    if (table != null) {
      sources.add(table);
      return true;
    }
    Expression definition = aliases.get(column.id());
    return definition != null && (!seen.add(column.id()) || findSources(definition, sources, seen));
  }

  private static Map<Integer, Literal> joined(
      Map<Integer, Literal> row, LocalRelation source, ImmutableList<Literal> more) {
    Map<Integer, Literal> both = new HashMap<>(row);
    source.columns().forEachWithIndex((column, i) -> both.put(column.id(), more.get(i)));
    return both;
  }

  private Bindings bindings(Map<Integer, Literal> row) {
    return leaf -> {
      Expression value =
          leaf instanceof Attribute column
              ? (row.containsKey(column.id()) ? row.get(column.id()) : aliases.get(column.id()))
              : null;
      // Folding declines what depends on more than a row, such as an aggregate.
      return value == null ? Interpreter.fold(leaf) : Interpreter.evaluate(value, bindings(row));
    };
  }
}
