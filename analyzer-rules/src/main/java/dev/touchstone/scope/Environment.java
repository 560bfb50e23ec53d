package dev.touchstone.scope;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SqlFunction;
import dev.touchstone.catalog.VariableScopes;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.plan.Plan;
import java.util.function.BiFunction;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * What a statement, or the body of a view or a function, is analyzed under.
 *
 * @param namespace the catalog and the database of unqualified names
 * @param views the views whose bodies enclose this place, outermost first
 * @param callers the functions whose bodies enclose this place, outermost first
 * @param resolver takes a parsed plan through the batches that resolve it, from a root scope
 */
public record Environment(
    Catalog catalog,
    Settings settings,
    ImmutableList<String> namespace,
    ImmutableList<ViewDefinition> views,
    ImmutableList<Location> callers,
    VariableScopes variables,
    Ids ids,
    BiFunction<Plan, Environment, Plan> resolver) {
  public static Environment of(Catalog catalog, Settings settings, Ids ids) {
    return new Environment(
        catalog,
        settings,
        catalog.currentNamespace(),
        Lists.immutable.empty(),
        Lists.immutable.empty(),
        catalog.variables(),
        ids,
        (plan, unused) -> plan);
  }

  public Environment with(BiFunction<Plan, Environment, Plan> batches) {
    return new Environment(catalog, settings, namespace, views, callers, variables, ids, batches);
  }

  /** The resolved form of a part of a function's definition. */
  public Plan resolve(Plan parsed, SqlFunction function) {
    // Unlike a view's, the names in a function's body mostly follow the caller's database.
    boolean keepsDatabase =
        settings.has(Capability.FUNCTIONS_KEEP_THEIR_DATABASE)
            || (function.isTable()
                && !function.location().isTemporary()
                && !settings.has(Capability.TABLE_FUNCTIONS_FOLLOW_CALLER));
    return resolver.apply(
        parsed,
        new Environment(
            catalog,
            function.settings(),
            keepsDatabase ? function.namespace() : namespace,
            Lists.immutable.empty(),
            callers,
            variables,
            ids,
            resolver));
  }

  Environment inside(ViewDefinition view) {
    VariableScopes visible = catalog.variables().only(view.referred().variables());
    return new Environment(
        catalog,
        view.settings(),
        view.namespace(),
        views.newWith(view),
        callers,
        visible,
        ids,
        resolver);
  }

  Environment calledFrom(ImmutableList<Location> functions) {
    return new Environment(
        catalog, settings, namespace, views, functions, variables.ofSession(), ids, resolver);
  }
}
