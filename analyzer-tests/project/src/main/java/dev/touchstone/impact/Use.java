package dev.touchstone.impact;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.project.Project;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.report.Problem;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * A statement that needs a column, or only names it.
 *
 * @param position where it first names the column, or else where it fails without it
 * @param names whether the column's name stands in it, and is bound to it
 * @param breaks the condition with which it fails once the column is gone; null if it does not
 */
public record Use(
    String file,
    SourceStatement.Position position,
    int statementLine,
    boolean names,
    @Nullable String breaks) {
  /**
   * Each statement is analyzed as it stands, and again without the column. That also finds those
   * that count on its position, and those that read it from a table or view that a star passed it
   * to.
   */
  public static List<Use> of(Column column, Project project) throws IOException {
    Project without =
        project.amended(
            (location, entry) ->
                Dataset.of(location).name().equals(column.dataset().name())
                    ? without(column, location, entry)
                    : entry);
    List<Use> uses = new ArrayList<>();
    project.forEach(
        file -> true,
        statement -> of(column, statement, without.counterpartOf(statement)),
        use -> use.ifPresent(uses::add));
    return uses;
  }

  private static Optional<Use> of(
      Column column, ProjectStatement statement, ProjectStatement without) {
    Occurrence.Referent referent = new Occurrence.OfColumn(column);
    boolean mayName =
        statement
            .rendering()
            .sql()
            .toLowerCase(Locale.ROOT)
            .contains(column.name().replace("`", "``"));
    Optional<SourceStatement.Position> named =
        (mayName ? Occurrences.in(statement) : List.<Occurrence>of())
            .stream()
                .filter(
                    occurrence -> referent.equals(occurrence.referent()) && !occurrence.declares())
                .map(Occurrence::start)
                .min(Comparator.naturalOrder());
    Set<List<Object>> known =
        statement.problems().stream().map(Use::key).collect(Collectors.toSet());
    Optional<Problem> broken =
        without.problems().stream()
            .filter(problem -> problem.isError() && !known.contains(key(problem)))
            .findFirst();
    SourceStatement text = statement.statement();
    return named
        .or(() -> broken.map(Problem::start))
        .map(
            position ->
                new Use(
                    text.source(),
                    position,
                    text.line(),
                    named.isPresent(),
                    broken.map(problem -> problem.diagnostic().condition()).orElse(null)));
  }

  private static List<Object> key(Problem problem) {
    return List.of(problem.start(), problem.fault().condition());
  }

  private static CatalogEntry without(Column column, Location location, CatalogEntry entry) {
    ImmutableList<StructField> rest =
        Schemas.of(entry).reject(field -> field.name().equalsIgnoreCase(column.name()));
    if (rest.size() == Schemas.of(entry).size()) {
      return entry;
    }
    return entry instanceof Table table
        ? table.withColumns(rest, table.defaults())
        : new Table(location.qualified(), new StructType(rest), "view");
  }
}
