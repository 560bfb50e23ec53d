package dev.touchstone.command.view;

import dev.touchstone.catalog.InMemoryCatalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.plan.source.ParsedQuery;
import dev.touchstone.rule.relation.ViewExpansion;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Keeps the making of views linear where each is twice the one before. A query still expands them
 * all.
 */
final class LargeViews {
  /**
   * Past this many nodes, a view under a new view is not expanded again just to learn its columns.
   */
  private static final int LARGE_VIEW = 20_000;

  private LargeViews() {}

  /** The state with a table in place of each large view that the query names. */
  static SessionState asTables(ParsedQuery body, SessionState state) {
    SearchPath path = state.path();
    ViewExpansion expansion = new ViewExpansion();
    InMemoryCatalog catalog = state.catalog();
    for (ImmutableList<String> name : body.relations()) {
      Location location = path.locate(name);
      if (catalog.entry(location) instanceof ViewDefinition view) {
        ViewExpansion.Extent extent = expansion.of(view, path);
        if (extent.nodes() > LARGE_VIEW && extent.depth() <= ViewExpansion.MOST_DEPTH) {
          catalog = catalog.with(location, new Table(location.qualified(), view.schema(), "view"));
        }
      }
    }
    return state.with(catalog);
  }
}
