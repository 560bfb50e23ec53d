package dev.touchstone.rule.cte;

import static dev.touchstone.error.Condition.INVALID_RECURSIVE_CTE;
import static dev.touchstone.error.Condition.UNION_NOT_SUPPORTED_IN_RECURSIVE_CTE;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Distinct;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.UnionLoop;
import dev.touchstone.plan.cte.UnionLoopRef;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.set.Union;
import dev.touchstone.plan.unresolved.UnresolvedCteRelationRef;
import dev.touchstone.plan.unresolved.UnresolvedSubqueryColumnAliases;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import java.util.Objects;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;

/**
 * Turns a definition that refers to itself into a loop, once its first branch is resolved.
 *
 * <pre>
 * CTERelationDef 0                    =>   CTERelationDef 0
 * +- Union                                 +- UnionLoop 0
 *    :- Project [1 AS n#1]                    :- Project [1 AS n#1]
 *    +- UnresolvedCTERelationRef 0            +- UnionLoopRef 0, [n#2]
 * </pre>
 */
public final class ResolveRecursiveCtes implements Rule<CteRelationDef> {
  @Override
  public Plan rewrite(CteRelationDef definition, Scope scope) {
    if (!refersTo(definition, definition.id()) || definition.has(Trait.INVALID)) {
      return definition;
    }
    Plan body = ((SubqueryAlias) definition.child()).child();
    Plan query = body instanceof UnresolvedSubqueryColumnAliases aliases ? aliases.child() : body;
    Plan top = query instanceof WithCte with ? with.plan() : query;
    boolean isDistinct = top instanceof Distinct;
    boolean innerCtesRecurse =
        query instanceof WithCte with
            && with.definitions().anySatisfy(inner -> refersTo(inner, definition.id()));
    if (!((isDistinct ? ((Distinct) top).child() : top) instanceof Union union)
        || innerCtesRecurse
        || refersTo(union.left(), definition.id())) {
      throw Fault.resolution(
              INVALID_RECURSIVE_CTE, definition.origin(), Identifiers.quote(definition.name()))
          .raise();
    }
    if (!union.left().isResolved()) {
      return definition;
    }
    if (isDistinct && scope.settings().has(Capability.FULL_RECURSIVE_CTES)) {
      Origin with = Objects.requireNonNull(scope.parent()).origin();
      throw Fault.resolution(UNION_NOT_SUPPORTED_IN_RECURSIVE_CTE, with).raise();
    }
    Plan step =
        Plans.replaceDeep(
            union.right(),
            Trait.RECURSIVE_REFERENCE,
            plan ->
                isReference(plan, definition.id())
                    ? lastRound(definition, body, union.left(), plan.origin(), scope)
                    : plan);
    ImmutableList<Integer> ids = union.left().output().collect(column -> scope.newId());
    UnionLoop loop =
        UnionLoop.of(
            definition.id(), union.left(), step, ids, definition.maxDepth(), union.origin());
    return Plans.replace(
        definition, Trait.RECURSIVE_REFERENCE, plan -> plan == union ? loop : plan);
  }

  private static Plan lastRound(
      CteRelationDef definition, Plan body, Plan anchor, Origin origin, Scope scope) {
    boolean isFull = scope.settings().has(Capability.FULL_RECURSIVE_CTES);
    // At first, a column that the anchor gave twice was one column in the next round.
    IntIntHashMap fresh = new IntIntHashMap();
    ImmutableList<Attribute> columns =
        anchor
            .output()
            .collect(
                column ->
                    isFull
                        ? column.withId(scope.newId()).withNullable(true)
                        : column.withId(fresh.getIfAbsentPut(column.id(), scope::newId)));
    Plan reference = UnionLoopRef.of(definition.id(), columns, origin);
    return body instanceof UnresolvedSubqueryColumnAliases aliases
        ? aliases.withChild(reference)
        : reference;
  }

  private static boolean refersTo(Plan plan, int id) {
    return Plans.count(plan, Trait.RECURSIVE_REFERENCE, each -> isReference(each, id)) > 0;
  }

  private static boolean isReference(Plan plan, int id) {
    return plan instanceof UnresolvedCteRelationRef reference && reference.id() == id;
  }
}
