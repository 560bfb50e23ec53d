package dev.touchstone.property;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.generate.GeneratedQuery;
import dev.touchstone.generate.SqlArbitraries;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.project.Project;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.project.settings.ProjectSettings;
import dev.touchstone.report.Problem;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.PropagationMode;

/** What is mistaken or not known hides no mistake beside it, and adds none. */
@AddLifecycleHook(value = FewDiscards.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
class RecoveryProperties {
  private static final int TRIES = 80;
  private static final int MOST_PLANTED = 4;

  /** The stretch of a query that is replaced, and the condition that must be reported there. */
  private record Plant(Origin place, String text, String condition) {}

  @Provide
  Arbitrary<GeneratedQuery> queries() {
    // A mistake in a pivot, or in a struct under a star, leaves the columns open.
    return SqlArbitraries.queries(Focus.VALID.without(Feature.PIVOTS, Feature.VARIABLES))
        .filter(query -> !query.sql().matches(".*\\.\\*.*struct\\(.*"));
  }

  @Property(seed = "61", tries = TRIES, shrinking = ShrinkingMode.OFF)
  void eachMisspeltColumnAndFunctionIsReportedAndNothingElse(
      @ForAll("queries") GeneratedQuery query, @ForAll long seed) throws IOException {
    QueryTree tree = valid(query);
    assertReportsExactly(query, some(Stream.concat(columns(tree), functions(tree)), seed));
  }

  @Property(seed = "62", tries = TRIES, shrinking = ShrinkingMode.OFF)
  void eachMisspeltTableAndFunctionIsReportedAndNothingElse(
      @ForAll("queries") GeneratedQuery query, @ForAll long seed) throws IOException {
    QueryTree tree = valid(query);
    assertReportsExactly(query, some(Stream.concat(tables(tree), functions(tree)), seed));
  }

  @Property(seed = "63", tries = TRIES, shrinking = ShrinkingMode.OFF)
  void aVariableInThePlaceOfATableOrALiteralAddsNoMistake(
      @ForAll("queries") GeneratedQuery query, @ForAll long seed) throws IOException {
    QueryTree tree = valid(query);
    Stream<Plant> literals =
        tree.nodes(Literal.class).stream()
            .map(Literal::origin)
            .filter(place -> place.isKnown() && place.written().matches("\\d+|'\\w*'"))
            .map(
                place ->
                    new Plant(
                        place, place.written().startsWith("'") ? "'${text}'" : "${number}", ""));
    Stream<Plant> tables =
        tables(tree)
            .map(table -> new Plant(table.place(), table.text().replace("nowhere", "${db}"), ""));
    assertReportsExactly(query, some(Stream.concat(literals, tables), seed));
  }

  private static QueryTree valid(GeneratedQuery query) {
    Assume.that(
        new Workbench(query.catalog()).session().analyze(query.sql()) instanceof Outcome.Resolved);
    return QueryTree.parse(query.sql()).orElseThrow();
  }

  /** These name the columns of a result, so other clauses depend on them. */
  private static Set<Origin> unaliased(QueryTree tree) {
    return tree.nodes(UnresolvedAlias.class).stream()
        .filter(item -> item.naming() != UnresolvedAlias.Naming.EXPLICIT)
        .map(item -> item.child().origin())
        .collect(Collectors.toSet());
  }

  private static Stream<Plant> columns(QueryTree tree) {
    Set<Origin> naming = unaliased(tree);
    return tree.nodes(UnresolvedAttribute.class).stream()
        .map(UnresolvedAttribute::origin)
        .filter(
            place ->
                place.isKnown()
                    && !naming.contains(place)
                    && !place.written().equalsIgnoreCase("ALL"))
        .map(place -> new Plant(place, "nothing" + place.start(), "UNRESOLVED_COLUMN"));
  }

  /** Not one whose arguments have a syntax of their own. */
  private static Stream<Plant> functions(QueryTree tree) {
    Set<Origin> naming = unaliased(tree);
    return tree.nodes(UnresolvedFunction.class).stream()
        .filter(
            call ->
                call.origin().isKnown()
                    && !naming.contains(call.origin())
                    && !call.origin().written().startsWith("struct")
                    && call.origin()
                        .written()
                        .matches("(?s)\\w+\\((?!.*\\b(FROM|IN|PLACING|IGNORE)\\b).*"))
        .map(
            call ->
                new Plant(
                    new Origin(call.origin().text(), call.origin().start(), call.origin().start()),
                    "no_",
                    "UNRESOLVED_ROUTINE"));
  }

  /** The name keeps its last part, by which columns may be qualified. */
  private static Stream<Plant> tables(QueryTree tree) {
    return tree.nodes(UnresolvedRelation.class).stream()
        .map(
            table ->
                new Plant(
                    table.origin(),
                    "nowhere." + Identifiers.quote(table.nameParts().getLast()),
                    "TABLE_OR_VIEW_NOT_FOUND"));
  }

  /** From the last in the text to the first. */
  private static List<Plant> some(Stream<Plant> candidates, long seed) {
    List<Plant> all = candidates.distinct().collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(all, new Random(seed));
    return all.stream()
        .limit(MOST_PLANTED)
        .sorted(Comparator.comparingInt(plant -> -plant.place().start()))
        .toList();
  }

  private static void assertReportsExactly(GeneratedQuery query, List<Plant> plants)
      throws IOException {
    StringBuilder sql = new StringBuilder(query.sql());
    // Each mistake begins a line, which tells them apart in the report.
    plants.forEach(
        plant -> sql.replace(plant.place().start(), plant.place().end(), "\n" + plant.text()));
    List<String> expected =
        IntStream.range(0, plants.size())
            .filter(i -> !plants.get(i).condition().isEmpty())
            .mapToObj(i -> (plants.size() - i + 1) + ":1 " + plants.get(i).condition())
            .toList();
    Path file = Path.of("query.sql");
    Project project =
        Project.open(ProjectSettings.NONE, List.of())
            .with(Path.of("tables.sql"), String.join(";\n", query.catalog().setUp()))
            .with(file, sql.toString());
    List<Problem> problems = new ArrayList<>();
    project.forEach(file::equals, ProjectStatement::problems, problems::addAll);

    assertThat(problems)
        .as("%s%n%s", sql, problems.stream().map(Problem::summary).toList())
        .map(
            problem ->
                problem.start()
                    + " "
                    + problem
                        .diagnostic()
                        .condition()
                        .replaceFirst("\\..*", "")
                        .replace("ROUTINE_NOT_FOUND", "UNRESOLVED_ROUTINE")
                        .replace("MAP_KEY", "COLUMN"))
        .containsExactlyInAnyOrderElementsOf(expected);
  }
}
