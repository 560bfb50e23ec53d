package dev.touchstone.project;

import static dev.touchstone.error.Condition.TABLE_OR_VIEW_NOT_FOUND;

import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.project.settings.ProjectSettings;
import dev.touchstone.project.settings.Sessions;
import dev.touchstone.project.source.ProjectFiles;
import dev.touchstone.report.Problem;
import dev.touchstone.script.UnreadableInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes the definitions of a project as the catalog with which a command starts. */
public final class CatalogLoader {
  private CatalogLoader() {}

  /**
   * The session of the settings, with the tables, views and functions that the files of its
   * catalogs define, in any order.
   *
   * @param inputs the files and folders that the command goes on to read. Where they are among the
   *     catalog's, it holds what stood before them, and their mistakes are left for the command.
   * @throws IOException if a file cannot be read, or a definition has a mistake
   */
  public static Session load(ProjectSettings settings, List<Path> inputs) throws IOException {
    Session start = Sessions.of(settings);
    if (settings.catalogs().isEmpty()) {
      return start;
    }
    Project project = Project.open(settings, start, settings.catalogs(), List.of(), true);
    if (!project.unreadable().isEmpty()) {
      throw project.unreadable().get(0).failure();
    }
    Set<Path> readAgain =
        ProjectFiles.under(inputs, settings.root(), settings.exclude()).found().stream()
            .map(file -> ProjectFiles.identity(file.path()))
            .collect(Collectors.toSet());
    project.forEach(
        file -> !readAgain.contains(ProjectFiles.identity(file)),
        CatalogLoader::mistakeIn,
        mistake -> {
          if (mistake.isPresent()) {
            throw new UnreadableInputException(
                mistake.get().source() + ":" + mistake.get().start(), mistake.get().summary());
          }
        });
    Definitions definitions = project.definitions();
    Session session = definitions.start().tolerant(null);
    for (Location location : definitions.histories().names()) {
      for (Step step : definitions.histories().of(location)) {
        if (readAgain.contains(step.outline.identity)) {
          break;
        }
        session =
            session.withEntry(location, withoutRows(definitions.of(step).entries().get(location)));
      }
    }
    return session;
  }

  /** A query cannot spoil the catalog, but what does not parse may have been meant to define. */
  private static Optional<Problem> mistakeIn(ProjectStatement statement) {
    if (Changes.areNone(statement.statement().sql(), Settings.of(Dialect.LATEST))) {
      return Optional.empty();
    }
    return statement.problems().stream()
        .filter(problem -> problem.isError() && problem.brokenView() == null)
        .filter(
            problem ->
                !statement.changes().isEmpty() || !problem.fault().is(TABLE_OR_VIEW_NOT_FOUND))
        .findFirst();
  }

  private static @Nullable CatalogEntry withoutRows(@Nullable CatalogEntry entry) {
    return entry instanceof Table table ? table.withUnknownRows() : entry;
  }
}
