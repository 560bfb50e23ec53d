package dev.touchstone.impact;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.touchstone.project.Project;
import dev.touchstone.report.JsonDocument;
import dev.touchstone.report.Palette;
import java.io.IOException;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * What is downstream or upstream of one column.
 *
 * @param uses empty upstream
 */
public record ImpactReport(Column column, boolean isDownstream, List<Edge> edges, List<Use> uses) {
  public static ImpactReport from(Column column, LineageGraph graph, Project project)
      throws IOException {
    return new ImpactReport(column, true, graph.downstream(column), Use.of(column, project));
  }

  public static ImpactReport to(Column column, LineageGraph graph) {
    return new ImpactReport(column, false, graph.upstream(column), List.of());
  }

  public void writeText(PrintStream out, Palette palette) {
    out.println(palette.bold((isDownstream ? "Downstream of " : "Upstream of ") + column));
    Map<Column, List<Edge>> byTarget =
        edges.stream()
            .collect(Collectors.groupingBy(Edge::to, LinkedHashMap::new, Collectors.toList()));
    byTarget.forEach(
        (target, steps) -> {
          out.println("  " + palette.plain(target.toString()));
          for (Edge edge : steps) {
            String roles = edge.roles().isEmpty() ? "" : " (" + roles(edge).makeString() + ")";
            out.println(
                (edge.isDirect() ? "    <= " : "    <- ")
                    + palette.plain(edge.from().toString())
                    + palette.faint(
                        roles + " at " + edge.place() + (edge.isPartial() ? ", partial" : "")));
          }
        });
    if (edges.isEmpty()) {
      out.println(palette.faint("  nothing"));
    }
    if (isDownstream) {
      out.println();
      out.println(palette.bold("Statements that name it, or break without it"));
      for (Use use : uses) {
        String breaks =
            use.breaks() == null
                ? ""
                : (use.names() ? ", and breaks" : "breaks") + " without it: " + use.breaks();
        out.println(
            "  "
                + palette.plain(use.file() + ":" + use.position())
                + palette.faint(" " + (use.names() ? "names it" : "") + breaks));
      }
      if (uses.isEmpty()) {
        out.println(palette.faint("  none"));
      }
    }
  }

  public void writeJson(PrintStream out) throws IOException {
    JsonGenerator json = JsonDocument.begin(out);
    json.writeStartObject();
    write(json, "column", column);
    json.writeArrayFieldStart(isDownstream ? "downstream" : "upstream");
    for (Edge edge : edges) {
      json.writeStartObject();
      write(json, "from", edge.from());
      write(json, "to", edge.to());
      json.writeFieldName("roles");
      json.writeArray(roles(edge).toArray(new String[0]), 0, edge.roles().size());
      json.writeStringField("file", edge.file());
      json.writeNumberField("line", edge.line());
      json.writeBooleanField("partial", edge.isPartial());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("statements");
    for (Use use : uses) {
      json.writeStartObject();
      json.writeStringField("file", use.file());
      json.writeNumberField("statementLine", use.statementLine());
      json.writeNumberField("line", use.position().line());
      json.writeNumberField("column", use.position().column());
      json.writeBooleanField("names", use.names());
      json.writeStringField("breaks", use.breaks());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
    JsonDocument.end(json);
  }

  private static void write(JsonGenerator json, String key, Column column) throws IOException {
    json.writeObjectFieldStart(key);
    json.writeStringField("table", column.dataset().toString());
    json.writeStringField("column", column.isRows() ? null : column.name());
    json.writeEndObject();
  }

  private static ImmutableList<String> roles(Edge edge) {
    return Lists.immutable
        .ofAll(edge.roles())
        .collect(role -> role.name().toLowerCase(Locale.ROOT));
  }
}
