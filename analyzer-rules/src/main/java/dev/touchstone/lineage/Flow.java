package dev.touchstone.lineage;

import dev.touchstone.catalog.Table;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * A vertex of the graph of dependencies: the values of a column, or the set of rows of an operator.
 * A CTE's vertices are shared by its uses, and a recursive one makes a cycle.
 */
final class Flow {
  private static final Comparator<SourceColumn> BY_NAME =
      Comparator.comparing(SourceColumn::qualifiedName);

  /** A vertex, as something that depends on it sees it. */
  private record Edge(Flow input, Role role) {}

  /** A table's column or, with no column, its rows. */
  private record Stored(List<String> table, @Nullable String column) {}

  private final MutableList<Edge> edges = Lists.mutable.empty();
  private final @Nullable Stored stored;

  Flow() {
    this.stored = null;
  }

  Flow(Table table, @Nullable String column) {
    this.stored = new Stored(table.name().castToList(), column);
  }

  /** Adds an input, and returns this vertex. */
  Flow from(Flow input, Role role) {
    edges.add(new Edge(input, role));
    return this;
  }

  /** The tables' columns that a vertex depends on, by name. */
  static List<SourceColumn> sources(Flow start) {
    Map<Stored, EnumSet<Role>> roles = new HashMap<>();
    for (Edge reached : reach(List.of(start))) {
      Stored stored = reached.input().stored;
      if (stored != null) {
        roles.computeIfAbsent(stored, unused -> EnumSet.noneOf(Role.class)).add(reached.role());
      }
    }
    MutableList<SourceColumn> sources = Lists.mutable.empty();
    roles.forEach(
        (stored, its) -> {
          String column = stored.column();
          if (column != null) {
            sources.add(new SourceColumn(stored.table(), column, List.copyOf(its)));
          }
        });
    return List.copyOf(sources.sortThis(BY_NAME));
  }

  /** The tables that any of the vertices depends on, by name. */
  static List<List<String>> tables(Iterable<Flow> starts) {
    return reach(starts).stream()
        .map(reached -> reached.input().stored)
        .filter(Objects::nonNull)
        .map(Stored::table)
        .distinct()
        .sorted(Comparator.comparing(name -> String.join(".", name)))
        .toList();
  }

  /** Each vertex is visited once for each role, however many paths lead to it. */
  private static Set<Edge> reach(Iterable<Flow> starts) {
    Set<Edge> reached = new HashSet<>();
    Deque<Edge> pending = new ArrayDeque<>();
    starts.forEach(start -> pending.add(new Edge(start, Role.IDENTITY)));
    while (!pending.isEmpty()) {
      Edge next = pending.pop();
      if (reached.add(next)) {
        for (Edge edge : next.input().edges) {
          pending.push(new Edge(edge.input(), next.role().over(edge.role())));
        }
      }
    }
    return reached;
  }
}
