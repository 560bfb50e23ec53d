package dev.touchstone.rule.relation;

import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__CHANGE_DATA_CAPTURE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__CHANGE_DATA_CAPTURE_ON_RELATION;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.config.dialect.Platform;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.RelationChanges;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Refuses the changes of a table, of which Spark's own catalog keeps none. It does not look for the
 * table first.
 *
 * <pre>
 * 'RelationChanges t   =>   UNSUPPORTED_FEATURE.CHANGE_DATA_CAPTURE
 * </pre>
 */
public final class ResolveChanges implements Rule<RelationChanges> {
  @Override
  public Plan rewrite(RelationChanges changes, Scope scope) {

    ImmutableList<String> name = changes.nameParts();
    Environment environment = scope.environment();
    SearchPath path =
        new SearchPath(environment.catalog(), scope.settings(), environment.namespace(), null);
    boolean isCte = name.size() == 1 && scope.ctes().named(name.get(0), scope.settings()) != null;
    if (!isCte && !isSparksOwn(path.persistent(name), scope)) {
      throw Fault.unsupported(Feature.CHANGES, changes.origin()).raise();
    }
    changes
        .times()
        .select(Expression::isResolved)
        .forEach(time -> ResolveTimeTravel.check(time, false, scope.settings()));
    Fault refusal =
        isCte
            ? Fault.resolution(
                UNSUPPORTED_FEATURE__CHANGE_DATA_CAPTURE_ON_RELATION, Origin.NONE, Quote.id(name))
            : Fault.resolution(
                UNSUPPORTED_FEATURE__CHANGE_DATA_CAPTURE, Origin.NONE, Catalog.SESSION_CATALOG);
    throw refusal.raise();
  }

  private static boolean isSparksOwn(Location table, Scope scope) {
    return scope.settings().dialect().platforms(Platform.class).isEmpty()
        && (table.namespace().getFirst().equals(Catalog.SESSION_CATALOG)
            || table.namespace().equals(Catalog.GLOBAL_TEMPORARY));
  }
}
