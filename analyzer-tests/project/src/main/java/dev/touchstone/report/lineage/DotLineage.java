package dev.touchstone.report.lineage;

import dev.touchstone.lineage.Lineage;
import dev.touchstone.lineage.SourceColumn;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.tree.Identifiers;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One Graphviz graph for a whole script, so that a table links its writers to its readers. */
final class DotLineage implements LineageReport {
  private final PrintStream out;

  /** For each table, view or query, the vertex of each column that was met. */
  private final Map<String, Map<String, String>> boxes = new LinkedHashMap<>();

  private final Set<String> edges = new LinkedHashSet<>();
  private int vertices;

  DotLineage(PrintStream out) {
    this.out = out;
  }

  @Override
  public void add(SourceStatement statement, Lineage lineage, boolean isPartial) {
    String target = lineage.target().isEmpty() ? statement.place() : Labels.table(lineage.target());
    for (Lineage.Column column : lineage.columns()) {
      connect(column.sources(), vertex(target, Identifiers.quoteIfNeeded(column.name())));
    }
    if (!lineage.rowSources().isEmpty()) {
      connect(lineage.rowSources(), vertex(target, "(rows)"));
    }
  }

  @Override
  public void finish() {
    out.println("digraph lineage {");
    out.println("  rankdir=LR;");
    out.println("  node [shape=box];");
    int cluster = 0;
    for (Map.Entry<String, Map<String, String>> box : boxes.entrySet()) {
      out.println("  subgraph cluster_" + cluster++ + " {");
      out.println("    label=" + quote(box.getKey()) + ";");
      box.getValue()
          .forEach((column, id) -> out.println("    " + id + " [label=" + quote(column) + "];"));
      out.println("  }");
    }
    edges.forEach(out::println);
    out.println("}");
  }

  private void connect(List<SourceColumn> sources, String to) {
    for (SourceColumn source : sources) {
      String from =
          vertex(Labels.table(source.table()), Identifiers.quoteIfNeeded(source.column()));
      String style = source.isDirect() ? "" : ", style=dashed";
      edges.add(
          "  " + from + " -> " + to + " [label=" + quote(Labels.roles(source)) + style + "];");
    }
  }

  private String vertex(String box, String column) {
    return boxes
        .computeIfAbsent(box, unused -> new LinkedHashMap<>())
        .computeIfAbsent(column, unused -> "c" + vertices++);
  }

  /** Graphviz reads entities in a label, as well as escapes. */
  private static String quote(String text) {
    String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
    return '"' + escaped.replaceAll("\\p{Cntrl}", " ") + '"';
  }
}
