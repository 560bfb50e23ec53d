package dev.touchstone.scope;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.VariableScopes;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.config.Settings;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * What a statement, or the body of a view, is analyzed under.
 *
 * @param namespace the catalog and the database of unqualified names
 * @param views the views whose bodies enclose this place, outermost first
 */
public record Environment(
    Catalog catalog,
    Settings settings,
    ImmutableList<String> namespace,
    ImmutableList<ViewDefinition> views,
    VariableScopes variables,
    Ids ids) {

  public static Environment of(Catalog catalog, Settings settings, Ids ids) {
    return new Environment(
        catalog,
        settings,
        catalog.currentNamespace(),
        Lists.immutable.empty(),
        catalog.variables(),
        ids);
  }

  Environment inside(ViewDefinition view) {
    VariableScopes visible = view.isTemporary() ? variables.ofSession() : VariableScopes.NONE;
    return new Environment(
        catalog, view.settings(), view.namespace(), views.newWith(view), visible, ids);
  }
}
