package dev.touchstone.rule.cte;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.SqlConf.LegacyPolicy;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.unresolved.UnresolvedCte;
import dev.touchstone.plan.unresolved.UnresolvedCteRelationRef;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedWith;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Gives each definition of a WITH an id, and binds a relation's name to the innermost definition
 * that the scope has for it. A qualified name is never a CTE.
 *
 * <pre>
 * UnresolvedWith c              =>   WithCTE
 * +- UnresolvedRelation c            :- CTERelationDef 0
 *                                    :  +- SubqueryAlias c
 *                                    +- SubqueryAlias c
 *                                       +- CTERelationRef 0
 * </pre>
 */
public final class ResolveCteRelations implements Rule<Plan> {

  @Override
  public Plan rewrite(Plan plan, Scope scope) {
    if (plan instanceof UnresolvedWith with) {
      LegacyPolicy policy = scope.settings().get(SqlConf.CTE_PRECEDENCE_POLICY);
      if (policy == LegacyPolicy.LEGACY) {
        return new LegacyCtes(scope.settings()).inline(with);
      }
      if (policy == LegacyPolicy.EXCEPTION && scope.ctes().isEmpty()) {
        new LegacyCtes(scope.settings()).refuseShadowing(with, Lists.immutable.empty(), false);
      }
      ImmutableList<Plan> definitions =
          Nodes.map(with.definitions(), cte -> define((UnresolvedCte) cte, with, scope));
      return WithCte.of(definitions, with.plan(), false, with.origin());
    }
    return plan instanceof UnresolvedRelation relation ? bind(relation, scope) : plan;
  }

  private static Plan define(UnresolvedCte cte, UnresolvedWith with, Scope scope) {
    Plan body = SubqueryAlias.of(cte.name(), cte.child(), cte.origin());
    return CteRelationDef.of(
        scope.newId(), cte.name(), with.isRecursive(), cte.maxDepth(), body, cte.origin());
  }

  private static Plan bind(UnresolvedRelation relation, Scope scope) {
    String name = relation.nameParts().getFirst();
    CteRelationDef definition =
        relation.nameParts().size() == 1 ? scope.ctes().named(name, scope.settings()) : null;
    if (definition == null) {
      return relation;
    }
    boolean isRecursive = scope.ctes().isRecursive(name, scope.settings());
    return SubqueryAlias.of(
        relation.nameParts(),
        relation.writtenParts(),
        UnresolvedCteRelationRef.of(definition.id(), isRecursive, relation.origin()),
        relation.origin());
  }
}
