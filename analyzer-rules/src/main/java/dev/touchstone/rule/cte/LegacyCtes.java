package dev.touchstone.rule.cte;

import static dev.touchstone.error.Condition.AMBIGUOUS_ALIAS_IN_NESTED_CTE;
import static dev.touchstone.error.Condition.RECURSIVE_CTE_IN_LEGACY_MODE;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Limit;
import dev.touchstone.error.Quote;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.unresolved.UnresolvedCte;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedWith;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.eclipse.collections.api.list.ImmutableList;

/** What the two older values of {@code ctePrecedencePolicy} make of a WITH. */
final class LegacyCtes {
  private final Settings settings;
  private final IdentityHashMap<Plan, Long> sizes = new IdentityHashMap<>();

  LegacyCtes(Settings settings) {
    this.settings = settings;
  }

  /**
   * Under EXCEPTION, a WITH that begins a definition or a subquery expression may not hide a name.
   * One in FROM may, since the inner name has always won there.
   */
  void refuseShadowing(Plan plan, ImmutableList<String> outer, boolean beginsQuery) {
    if (plan instanceof UnresolvedWith with) {
      ImmutableList<String> names = outer;
      for (UnresolvedCte cte : with.definitions().selectInstancesOf(UnresolvedCte.class)) {
        if (beginsQuery && outer.anySatisfy(name -> settings.sameName(name, cte.name()))) {
          throw Fault.resolution(
                  AMBIGUOUS_ALIAS_IN_NESTED_CTE,
                  Origin.NONE,
                  Quote.id(cte.name()),
                  Quote.text(SqlConf.CTE_PRECEDENCE_POLICY.key()))
              .raise();
        }
        refuseShadowing(cte.child(), names, true);
        names = names.newWith(cte.name());
      }
      refuseShadowing(with.plan(), names, false);
    } else if (plan.has(Trait.UNBOUND_RELATION)) {
      SubqueryExpression.in(plan).each(subquery -> refuseShadowing(subquery.plan(), outer, true));
      plan.children().each(child -> refuseShadowing(child, outer, false));
    }
  }

  /**
   * Under LEGACY each definition is pasted over its name. A WITH in FROM goes before the one around
   * it. Any other goes after, so there the outer name wins, and its own definitions see no outer
   * name.
   */
  Plan inline(Plan plan) {
    if (!(plan instanceof UnresolvedWith with)) {
      return plan.has(Trait.UNBOUND_RELATION) ? plan.mapChildren(this::inline) : plan;
    }
    if (with.isRecursive()) {
      throw Fault.resolution(RECURSIVE_CTE_IN_LEGACY_MODE, with.origin()).raise();
    }
    Map<String, Plan> bodies = new HashMap<>();
    for (UnresolvedCte cte : with.definitions().selectInstancesOf(UnresolvedCte.class)) {
      bodies.put(
          settings.nameKey(cte.name()),
          SubqueryAlias.of(cte.name(), paste(cte.child(), bodies), cte.origin()));
    }
    return paste(inline(with.plan()), bodies);
  }

  private Plan paste(Plan plan, Map<String, Plan> bodies) {
    if (plan instanceof UnresolvedRelation relation && relation.nameParts().size() == 1) {
      return bodies.getOrDefault(settings.nameKey(relation.nameParts().getOnly()), plan);
    }
    if (!plan.has(Trait.UNBOUND_RELATION) || plan instanceof UnresolvedCte) {
      return plan;
    }
    Plan pasted =
        plan.mapChildren(child -> paste(child, bodies))
            .mapExpressions(
                whole ->
                    whole.replace(
                        Trait.SUBQUERY,
                        part ->
                            part instanceof SubqueryExpression subquery
                                ? subquery.withPlan(inline(paste(subquery.plan(), bodies)))
                                : part));
    Limit.NODES.check(size(pasted), plan.origin());
    return pasted;
  }

  /** Pasting shares subtrees, so a short chain of definitions can stand for a vast tree. */
  private long size(Plan plan) {
    Long known = sizes.get(plan);
    if (known == null) {
      known =
          1
              + plan.children().sumOfLong(this::size)
              + SubqueryExpression.in(plan).sumOfLong(subquery -> size(subquery.plan()));
      sizes.put(plan, known);
    }
    return known;
  }
}
