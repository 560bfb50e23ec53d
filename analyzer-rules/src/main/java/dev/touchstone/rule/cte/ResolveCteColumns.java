package dev.touchstone.rule.cte;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.CteRelationRef;
import dev.touchstone.plan.unresolved.UnresolvedCteRelationRef;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;

/**
 * Gives a reference the columns of its definition, with ids of its own.
 *
 * <pre>
 * UnresolvedCTERelationRef 0   =>   CTERelationRef 0, [a#5, b#6]
 * </pre>
 */
public final class ResolveCteColumns implements Rule<UnresolvedCteRelationRef> {
  @Override
  public Plan rewrite(UnresolvedCteRelationRef reference, Scope scope) {
    CteRelationDef definition = scope.ctes().byId(reference.id());
    if (definition == null || !definition.isResolved()) {
      return reference;
    }
    // A column that the definition gives twice is one column here too.
    IntIntHashMap fresh = new IntIntHashMap(definition.output().size());
    ImmutableList<Attribute> columns =
        Nodes.map(
            definition.output(),
            column -> {
              if (!fresh.containsKey(column.id())) {
                fresh.put(column.id(), scope.newId());
              }
              return column.withId(fresh.get(column.id()));
            });
    return CteRelationRef.of(
        reference.id(),
        columns,
        definition.maxRows(),
        definition.has(Trait.STREAMING),
        reference.origin());
  }
}
