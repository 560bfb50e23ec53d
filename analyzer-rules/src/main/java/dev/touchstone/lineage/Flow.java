package dev.touchstone.lineage;

import dev.touchstone.expression.UnknownValue;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.type.StructField;
import dev.touchstone.type.UnknownType;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * A vertex of the graph of dependencies: the values of a column or an expression, or the set of
 * rows of an operator. A CTE's vertices are shared by its uses, and a recursive one makes a cycle.
 */
final class Flow {
  private record Edge(Flow input, Role role, Part.Route route) {}

  /** A part of a vertex, as something that depends on it sees it. */
  private record Use(Flow flow, Role role, Part part) {}

  /** A table's column or, with no column, its rows. */
  private record Stored(List<String> table, @Nullable StructField column) {}

  private final MutableList<Edge> edges = Lists.mutable.empty();
  private final @Nullable Stored stored;

  Flow() {
    this.stored = null;
  }

  Flow(ImmutableList<String> table, @Nullable StructField column) {
    this.stored = new Stored(table.castToList(), column);
  }

  /** One of the columns that are not known, and that this vertex stands for. */
  Flow named(String name) {
    Flow one = new Flow();
    for (SourceColumn source : sources(this)) {
      if (source.column().equals(UnknownValue.OTHER_COLUMNS) && source.isDirect()) {
        one.from(
            new Flow(
                Lists.immutable.ofAll(source.table()),
                new StructField(name, UnknownType.VALUE, true)),
            Role.IDENTITY,
            Part.Route.ALL);
      }
    }
    return one;
  }

  /**
   * Adds an input that gives this vertex's values, or steers them as a whole. Returns this vertex.
   */
  Flow from(Flow input, Role role) {
    return from(input, role, role.isDirect() ? Part.Route.SAME : Part.Route.ALL);
  }

  Flow from(Flow input, Role role, Part.Route route) {
    edges.add(new Edge(input, role, route));
    return this;
  }

  /** The tables' columns that a vertex depends on, by name. */
  static List<SourceColumn> sources(Flow start) {
    Map<Stored, MutableList<Use>> uses = new HashMap<>();
    for (Use use : reach(List.of(start))) {
      Stored stored = use.flow().stored;
      if (stored != null) {
        uses.computeIfAbsent(stored, unused -> Lists.mutable.empty()).add(use);
      }
    }
    MutableList<SourceColumn> sources = Lists.mutable.empty();
    uses.forEach(
        (stored, its) -> {
          StructField column = stored.column();
          if (column != null) {
            sources.add(
                new SourceColumn(
                    stored.table(),
                    column.name(),
                    List.copyOf(its.collect(Use::role).distinct().sortThis()),
                    fields(column, its)));
          }
        });
    return List.copyOf(sources.sortThisBy(SourceColumn::qualifiedName));
  }

  /** The outermost of the fields that are used; none if the whole column is. */
  private static List<String> fields(StructField column, MutableList<Use> uses) {
    MutableList<ImmutableList<String>> paths =
        uses.collect(use -> use.part().fieldsIn(column.type())).distinct();
    if (paths.anySatisfy(ImmutableList::isEmpty)) {
      return List.of();
    }
    return List.copyOf(
        paths
            .reject(
                path ->
                    paths.anySatisfy(
                        outer ->
                            outer.size() < path.size() && path.take(outer.size()).equals(outer)))
            .collect(Identifiers::dotted)
            .sortThis());
  }

  /** The tables that any of the vertices depends on, by name. */
  static List<List<String>> tables(Iterable<Flow> starts) {
    return reach(starts).stream()
        .map(use -> use.flow().stored)
        .filter(Objects::nonNull)
        .map(Stored::table)
        .distinct()
        .sorted(Comparator.comparing(name -> String.join(".", name)))
        .toList();
  }

  /** Each part of a vertex is visited once for each role, however many paths lead to it. */
  private static Set<Use> reach(Iterable<Flow> starts) {
    Set<Use> reached = new HashSet<>();
    Deque<Use> pending = new ArrayDeque<>();
    starts.forEach(start -> pending.add(new Use(start, Role.IDENTITY, Part.WHOLE)));
    while (!pending.isEmpty()) {
      Use next = pending.pop();
      if (reached.add(next)) {
        for (Edge edge : next.flow().edges) {
          Part part = edge.route().follow(next.part());
          if (part != null) {
            pending.push(new Use(edge.input(), next.role().over(edge.role()), part));
          }
        }
      }
    }
    return reached;
  }
}
