package dev.touchstone.rule.cte;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.unresolved.UnresolvedCteRelationRef;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the definitions of a query into one WithCTE. A subquery expression and a view are each a
 * query of their own, and in a definition under RECURSIVE every WITH stays where it is.
 *
 * <pre>
 * WithCTE                      =>   WithCTE
 * :- CTERelationDef 0               :- CTERelationDef 0
 * +- Project                        :- CTERelationDef 1
 *    +- WithCTE                     +- Project
 *       :- CTERelationDef 1            +- ...
 *       +- ...
 * </pre>
 *
 * <p>Going down, it stands at the first WITH, or earlier at a node with CTE references in two of
 * its children. Where that would leave a reference outside its definition, which Spark does and
 * then fails on, it stands at the lowest node above all the definitions.
 */
public final class MergeWithCte implements Rule<Plan> {
  @Override
  public Plan rewrite(Plan plan, Scope scope) {
    Plan parent = scope.parent();
    if (!plan.has(Trait.UNMERGED_CTE) || (parent != null && !startsQuery(parent))) {
      return plan;
    }
    if (parent instanceof CteRelationDef) {
      return leaveInPlace(plan);
    }
    Gathering gathering = new Gathering();
    Plan bare = gathering.strip(plan);
    if (gathering.bodies.isEmpty()) {
      return plan;
    }
    Plan place = Objects.requireNonNull(gathering.sparksPlace(bare));
    if (place != bare && gathering.referencesIn(place) < gathering.referencesIn(bare)) {
      place = lowestAbove(bare, gathering.bodies);
    }
    return wrap(
        bare, place, WithCte.of(gathering.definitions.toImmutable(), place, true, plan.origin()));
  }

  private static boolean startsQuery(Plan plan) {
    return plan instanceof View
        || (plan instanceof CteRelationDef definition && definition.allowsRecursion());
  }

  private static Plan leaveInPlace(Plan plan) {
    if (!plan.has(Trait.UNMERGED_CTE) || plan instanceof View) {
      return plan;
    }
    Plan done = plan.mapChildren(MergeWithCte::leaveInPlace);
    return done instanceof WithCte with && !with.isMerged()
        ? WithCte.of(with.definitions(), with.plan(), true, with.origin())
        : done;
  }

  /** The definitions of one query, inner ones before those that they stand in. */
  private static final class Gathering {
    final MutableList<Plan> definitions = Lists.mutable.empty();

    final IntHashSet ids = new IntHashSet();

    /** What each WITH stood over, in the order of the text. */
    final MutableList<Plan> bodies = Lists.mutable.empty();

    Plan strip(Plan plan) {
      if (!plan.has(Trait.UNMERGED_CTE) || startsQuery(plan)) {
        return plan;
      }
      if (!(plan instanceof WithCte with) || with.isMerged()) {
        return plan.mapChildren(this::strip);
      }
      int slot = bodies.size();
      for (Plan definition : with.definitions()) {
        definitions.add(strip(definition));
        ids.add(((CteRelationDef) definition).id());
      }
      // A WITH inside a definition leaves with that definition, so it cannot be a place.
      bodies.subList(slot, bodies.size()).clear();
      bodies.add(with);
      Plan body = strip(with.plan());
      bodies.set(slot, body);
      return body;
    }

    int referencesIn(Plan plan) {
      return Plans.count(plan, Trait.CTE_REFERENCE, this::isOwnReference);
    }

    @Nullable Plan sparksPlace(Plan plan) {
      if (plan == bodies.getFirst()
          || (plan.children().size() > 1 && plan.children().count(this::mentionsCte) > 1)) {
        return plan;
      }
      return plan instanceof View
          ? null
          : plan.children().asLazy().collect(this::sparksPlace).detect(Objects::nonNull);
    }

    /** When Spark looks, it has neither opened the views nor bound an enclosing query's CTEs. */
    private boolean mentionsCte(Plan plan) {
      if (!plan.has(Trait.CTE_REFERENCE) || plan instanceof View) {
        return false;
      }
      return isOwnReference(plan)
          || plan instanceof WithCte
          || plan.children().anySatisfy(this::mentionsCte)
          || SubqueryExpression.in(plan).anySatisfy(subquery -> mentionsCte(subquery.plan()));
    }

    private boolean isOwnReference(Plan plan) {
      return plan instanceof UnresolvedCteRelationRef reference && ids.contains(reference.id());
    }
  }

  private static Plan lowestAbove(Plan plan, MutableList<Plan> bodies) {
    Plan child = plan.children().detect(each -> bodies.allSatisfy(body -> contains(each, body)));
    return child == null ? plan : lowestAbove(child, bodies);
  }

  private static boolean contains(Plan plan, Plan wanted) {
    return plan == wanted || plan.children().anySatisfy(child -> contains(child, wanted));
  }

  private static Plan wrap(Plan plan, Plan place, WithCte with) {
    return plan == place ? with : plan.mapChildren(child -> wrap(child, place, with));
  }
}
