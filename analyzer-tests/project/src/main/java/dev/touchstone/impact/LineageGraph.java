package dev.touchstone.impact;

import dev.touchstone.project.Project;
import dev.touchstone.report.Problem;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.collections.api.multimap.list.MutableListMultimap;
import org.eclipse.collections.impl.factory.Multimaps;

/** The lineage of a whole project, chained through its tables and views. */
public final class LineageGraph {
  private final Set<Edge> edges = new LinkedHashSet<>();
  private final Map<Dataset, Set<String>> columns = new TreeMap<>();
  private final MutableListMultimap<Column, Edge> outgoing = Multimaps.mutable.list.empty();
  private final MutableListMultimap<Column, Edge> incoming = Multimaps.mutable.list.empty();

  private LineageGraph() {}

  /** A statement with a problem gives what is known of it. */
  public static LineageGraph of(Project project, Consumer<Problem> problems) throws IOException {
    LineageGraph graph = new LineageGraph();
    project.forEach(
        file -> true,
        Edges::of,
        found -> {
          found.columns().forEach(graph::declare);
          found.edges().forEach(graph::add);
          found.problems().forEach(problems);
        });
    return graph;
  }

  private void add(Edge edge) {
    if (edges.add(edge)) {
      declare(edge.from());
      declare(edge.to());
      outgoing.put(edge.from(), edge);
      incoming.put(edge.to(), edge);
    }
  }

  private void declare(Column column) {
    Set<String> names = columns.computeIfAbsent(column.dataset(), unused -> new LinkedHashSet<>());
    if (!column.isRows()) {
      names.add(column.name());
    }
  }

  public Set<Edge> edges() {
    return edges;
  }

  /** Each dataset with its columns, by name. */
  public Map<Dataset, Set<String>> columns() {
    return columns;
  }

  /** Every step by which a change of the column's values can spread, nearest first. */
  public List<Edge> downstream(Column start) {
    return reach(
        start,
        Edge::to,
        column -> {
          List<Edge> next = new ArrayList<>(outgoing.get(column));
          if (column.isRows()) {
            // Other rows hold other values.
            columnsOf(column.dataset()).forEach(each -> next.addAll(outgoing.get(each)));
          } else {
            outgoing
                .get(new Column(column.dataset(), Column.OTHERS))
                .each(edge -> next.add(edge.between(column, named(edge.to(), column))));
          }
          return next;
        });
  }

  /** Every step that bears on the column's values, nearest first. */
  public List<Edge> upstream(Column start) {
    return reach(
        start,
        Edge::from,
        column -> {
          List<Edge> next = new ArrayList<>(incoming.get(column));
          if (!column.isRows()) {
            next.addAll(incoming.get(Column.rowsOf(column.dataset())));
            incoming
                .get(new Column(column.dataset(), Column.OTHERS))
                .each(edge -> next.add(edge.between(named(edge.from(), column), column)));
          }
          return next;
        });
  }

  /** A star over columns that are not known passes each on under its own name. */
  private static Column named(Column other, Column column) {
    return other.name().equals(Column.OTHERS) ? new Column(other.dataset(), column.name()) : other;
  }

  private List<Column> columnsOf(Dataset dataset) {
    return columns.getOrDefault(dataset, Set.of()).stream()
        .map(name -> new Column(dataset, name))
        .toList();
  }

  private static List<Edge> reach(
      Column start, Function<Edge, Column> end, Function<Column, List<Edge>> steps) {
    Set<Edge> reached = new LinkedHashSet<>();
    Set<Column> seen = new HashSet<>(Set.of(start));
    for (Deque<Column> pending = new ArrayDeque<>(seen); !pending.isEmpty(); ) {
      for (Edge edge : steps.apply(pending.remove())) {
        if (reached.add(edge) && seen.add(end.apply(edge))) {
          pending.add(end.apply(edge));
        }
      }
    }
    return List.copyOf(reached);
  }
}
