package dev.touchstone.property;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.evaluate.Database;
import dev.touchstone.evaluate.Result;
import dev.touchstone.impact.Column;
import dev.touchstone.impact.Dataset;
import dev.touchstone.impact.Edge;
import dev.touchstone.impact.LineageGraph;
import dev.touchstone.impact.Use;
import dev.touchstone.project.Project;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.project.settings.ProjectSettings;
import dev.touchstone.script.Source;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Ties lineage across a project to the evaluator and to the checker. */
class ImpactProperties {
  private static final Dataset SOURCE = new Dataset("spark_catalog.default.source", "");

  @Property(seed = "17", tries = 80)
  void changingAColumnChangesOnlyWhatIsDownstream(
      @ForAll long seed, @ForAll @IntRange(max = 2) int choice) throws IOException {
    Pipeline pipeline = Pipeline.of(seed);
    String changed = Pipeline.COLUMNS.get(choice);
    Set<Column> downstream =
        LineageGraph.of(project(pipeline, Pipeline.COLUMNS), problem -> fail(problem.message()))
            .downstream(new Column(SOURCE, changed))
            .stream()
            .map(Edge::to)
            .collect(Collectors.toSet());

    Map<Column, List<String>> before = values(pipeline, "");
    Map<Column, List<String>> after = values(pipeline, changed);

    assertThat(before.keySet())
        .isNotEmpty()
        .filteredOn(column -> !before.get(column).equals(after.get(column)))
        .allMatch(
            column ->
                downstream.contains(column)
                    || downstream.contains(new Column(column.dataset(), Column.ROWS)));
  }

  @Property(seed = "18", tries = 80)
  void droppingAColumnBreaksExactlyTheStatementsThatAreListed(
      @ForAll long seed, @ForAll @IntRange(max = 2) int choice) throws IOException {
    Pipeline pipeline = Pipeline.of(seed);
    String dropped = Pipeline.COLUMNS.get(choice);
    List<Use> uses = Use.of(new Column(SOURCE, dropped), project(pipeline, Pipeline.COLUMNS));

    List<String> rest = Pipeline.COLUMNS.stream().filter(name -> !name.equals(dropped)).toList();
    Set<String> broken = new HashSet<>();
    project(pipeline, rest)
        .forEach(
            file -> true,
            ProjectStatement::problems,
            problems -> problems.forEach(problem -> broken.add(problem.source())));

    assertThat(uses)
        .filteredOn(use -> use.breaks() != null)
        .map(Use::file)
        .containsExactlyInAnyOrderElementsOf(broken);
    // The checker adds no error for what reads a broken table, where Spark does.
    assertThat(uses).map(Use::file).isSubsetOf(rejectedInOrder(pipeline, rest));
  }

  private static Set<String> rejectedInOrder(Pipeline pipeline, List<String> columns)
      throws IOException {
    Session session = Session.empty().apply(Pipeline.source(columns, "", 0));
    Set<String> rejected = new HashSet<>();
    for (int i = 0; i < pipeline.tables().size(); i++) {
      for (SourceStatement statement :
          Source.ofText(pipeline.tables().get(i) + ".sql", pipeline.statements().get(i))
              .statements()) {
        Outcome outcome = session.analyze(statement.sql());
        session = outcome.next();
        if (outcome instanceof Outcome.Rejected) {
          rejected.add(statement.source());
        }
      }
    }
    return rejected;
  }

  private static Project project(Pipeline pipeline, List<String> columns) throws IOException {
    Project project =
        Project.open(ProjectSettings.NONE, List.of())
            .with(Path.of("source.sql"), Pipeline.source(columns, "", 0));
    for (int i = 0; i < pipeline.tables().size(); i++) {
      project =
          project.with(Path.of(pipeline.tables().get(i) + ".sql"), pipeline.statements().get(i));
    }
    return project;
  }

  /** The values of each column of each table and view, sorted. */
  private static Map<Column, List<String>> values(Pipeline pipeline, String changed)
      throws IOException {
    Session session = Session.empty();
    Database database = new Database();
    String script =
        Pipeline.source(Pipeline.COLUMNS, changed, 2)
            + ";"
            + String.join(";", pipeline.statements());
    for (SourceStatement statement : Source.ofText("", script).statements()) {
      Outcome outcome = session.analyze(statement.sql());
      database.record(outcome);
      session = outcome.next();
    }
    Map<Column, List<String>> values = new HashMap<>();
    for (String table : pipeline.tables()) {
      Outcome.Resolved query = (Outcome.Resolved) session.analyze("TABLE " + table);
      Result.Rows rows = (Result.Rows) database.run(query);
      query
          .schema()
          .fields()
          .forEachWithIndex(
              (field, i) ->
                  values.put(
                      new Column(new Dataset("spark_catalog.default." + table, ""), field.name()),
                      rows.text().stream()
                          .map(row -> String.valueOf(row.get(i)))
                          .sorted()
                          .toList()));
    }
    return values;
  }
}
