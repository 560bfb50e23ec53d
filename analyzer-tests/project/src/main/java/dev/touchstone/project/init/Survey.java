package dev.touchstone.project.init;

import static dev.touchstone.error.Condition.ROUTINE_NOT_FOUND;
import static dev.touchstone.error.Condition.TABLE_OR_VIEW_NOT_FOUND;
import static dev.touchstone.error.Condition.UNRESOLVABLE_TABLE_VALUED_FUNCTION;
import static dev.touchstone.error.Condition.UNRESOLVED_ROUTINE;

import dev.touchstone.catalog.Location;
import dev.touchstone.config.Variables;
import dev.touchstone.error.Fault;
import dev.touchstone.project.Project;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.project.TableNames;
import dev.touchstone.project.settings.ProjectSettings;
import dev.touchstone.report.Problem;
import dev.touchstone.report.Unknown;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What a project uses and does not define. */
final class Survey {
  /** What one file names. */
  static final class Uses {
    final Set<Location> missing = new LinkedHashSet<>();
    final Set<Location> defined = new HashSet<>();

    /** The tables that another file serves. */
    final Set<Location> borrowed = new HashSet<>();

    /** How many names of columns are not found. */
    int unknownColumns;

    /** The variables in the names of tables. */
    final Set<String> tableVariables = new TreeSet<>();
  }

  private record Seen(
      Path file,
      Set<Location> changes,
      Map<Location, Optional<SourceStatement>> lookedUp,
      Set<Location> missing,
      List<Problem> problems,
      Set<Unknown> unknowns,
      Set<String> platforms) {
    static Seen of(ProjectStatement each) {
      Set<Location> missing =
          each.problems().stream()
              .filter(
                  problem ->
                      problem.fault().is(TABLE_OR_VIEW_NOT_FOUND)
                          && problem.inView() == null
                          && problem.brokenView() == null)
              .map(problem -> each.missing(problem.fault()))
              .collect(Collectors.toSet());
      return new Seen(
          each.file().path(),
          each.changes(),
          each.lookedUp(),
          missing,
          each.problems(),
          each.unknowns(),
          PlatformSigns.in(each.statement().sql()));
    }
  }

  final Project project;
  final Map<Path, Uses> files = new LinkedHashMap<>();

  /** Each with the files that name it. */
  final Map<Location, Set<Path>> missingTables =
      new TreeMap<>(Comparator.comparing(Location::toString));

  final Map<String, Set<Path>> missingFunctions = new TreeMap<>();
  final Set<Unknown> unknowns = new HashSet<>();
  final Set<String> platforms = new TreeSet<>();
  private final Set<Location> created;

  /** How many there are beside the missing tables. */
  int problems;

  int syntaxErrors;

  Survey(ProjectSettings settings) throws IOException {
    project = Project.open(settings, List.of());
    created = Set.copyOf(project.tables());
    project.forEach(file -> true, Seen::of, this::add);
  }

  Uses usesOf(Path file) {
    return files.getOrDefault(file, new Uses());
  }

  private void add(Seen seen) {
    Uses uses = files.computeIfAbsent(seen.file(), unused -> new Uses());
    seen.changes().stream().filter(created::contains).forEach(uses.defined::add);
    uses.missing.addAll(seen.missing());
    seen.missing()
        .forEach(
            table ->
                missingTables.computeIfAbsent(table, unused -> new HashSet<>()).add(seen.file()));
    seen.lookedUp()
        .forEach(
            (table, provider) -> {
              if (provider.isPresent() && !created.contains(table)) {
                // Only an ALTER of it has left a stand-in.
                uses.missing.add(table);
              } else if (!seen.changes().contains(table)
                  && provider
                      .filter(statement -> !statement.source().equals(seen.file().toString()))
                      .isPresent()) {
                uses.borrowed.add(table);
              }
              Variables.usesIn(table.toString()).forEach(use -> uses.tableVariables.add(use.key()));
            });
    for (Problem problem : seen.problems()) {
      syntaxErrors += problem.fault().stage() == Fault.Stage.PARSE ? 1 : 0;
      uses.unknownColumns += problem.fault().condition().isUnknownColumn() ? 1 : 0;
      if (problem
          .fault()
          .is(UNRESOLVED_ROUTINE, ROUTINE_NOT_FOUND, UNRESOLVABLE_TABLE_VALUED_FUNCTION)) {
        String name = TableNames.partsOf(problem.fault()).getLast().toLowerCase(Locale.ROOT);
        missingFunctions.computeIfAbsent(name, unused -> new HashSet<>()).add(seen.file());
      }
    }
    problems +=
        (int)
            seen.problems().stream()
                .filter(problem -> !problem.fault().is(TABLE_OR_VIEW_NOT_FOUND))
                .count();
    unknowns.addAll(seen.unknowns());
    platforms.addAll(seen.platforms());
  }
}
