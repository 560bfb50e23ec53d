package dev.touchstone.rule.relation;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.error.Limit;
import dev.touchstone.type.StructType;
import java.util.IdentityHashMap;
import org.eclipse.collections.api.list.ImmutableList;

/** Tells how large and how deep a query gets when its views are put in place, without doing so. */
public final class ViewExpansion {
  /** How deep Spark lets views nest. */
  public static final int MOST_DEPTH = 100;

  /** A column of a view is selected, cast and named; one of a table is read and selected. */
  private static final int NODES_PER_COLUMN = 3;

  /** How many nodes a view expands to, and how many views deep. */
  public record Extent(long nodes, int depth) {
    static final Extent NOTHING = new Extent(0, 0);
  }

  private final IdentityHashMap<ViewDefinition, Extent> known = new IdentityHashMap<>();

  /** The extent of a view. The count of nodes stops just past the limit. */
  public Extent of(ViewDefinition view, SearchPath outer) {
    Extent extent = known.putIfAbsent(view, Extent.NOTHING);
    if (extent != null) {
      return extent;
    }
    SearchPath path = outer.inside(view);
    long nodes = view.body().nodes() + columnNodes(view.schema());
    int depth = 0;
    for (ImmutableList<String> name : view.body().relations()) {
      CatalogEntry entry = path.catalog().entry(path.locate(name));
      if (entry instanceof ViewDefinition inner) {
        Extent below = of(inner, path);
        nodes += below.nodes();
        depth = Math.max(depth, below.depth());
      } else if (entry instanceof Table table) {
        nodes += columnNodes(table.schema());
      }
    }
    extent = new Extent(Math.min(nodes, Limit.NODES.most() + 1L), depth + 1);
    known.put(view, extent);
    return extent;
  }

  private static long columnNodes(StructType schema) {
    return (long) NODES_PER_COLUMN * schema.fields().size();
  }
}
