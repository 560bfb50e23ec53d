package dev.touchstone.project;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.report.Problem;
import dev.touchstone.script.UnreadableInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the definitions of a project as the catalog with which a command starts. */
public final class CatalogLoader {
  private CatalogLoader() {}

  /**
   * The session with the tables, views and functions that the files define, in any order.
   *
   * @param inputs the files and folders that the command goes on to read. Where they are among the
   *     catalog's, it holds what stood before them, and their mistakes are left for the command.
   * @throws IOException if a file cannot be read, or a definition has a mistake
   */
  public static Session load(List<Path> paths, List<Path> inputs, Session start, Charset encoding)
      throws IOException {
    Project project = Project.analyze(paths, start, encoding, MarkerValues.NONE, true);
    if (!project.unreadable().isEmpty()) {
      throw project.unreadable().get(0).failure();
    }
    Set<Script> readAgain = new HashSet<>();
    ProjectFiles files = ProjectFiles.under(inputs);
    for (Script script : project.scripts()) {
      if (files.contains(script.file())) {
        readAgain.add(script);
      } else {
        requireSoundDefinitions(script);
      }
    }
    Session session = project.start();
    for (Location location : project.histories().names()) {
      for (Step step : project.histories().of(location)) {
        if (readAgain.contains(step.script)) {
          break;
        }
        session = session.withEntry(location, withoutRows(step.results.get(location)));
      }
    }
    return session;
  }

  /** A query cannot spoil the catalog, but what does not parse may have been meant to define. */
  private static void requireSoundDefinitions(Script script) throws UnreadableInputException {
    for (Step step : script.steps()) {
      boolean mayDefine = !step.changes.isEmpty() || step.outcome instanceof Outcome.Rejected;
      for (Problem problem : step.problems) {
        if (mayDefine && !problem.fault().isUnsupported()) {
          throw new UnreadableInputException(
              problem.source() + ":" + problem.start(), problem.summary());
        }
      }
    }
  }

  private static @Nullable CatalogEntry withoutRows(@Nullable CatalogEntry entry) {
    return entry instanceof Table table ? table.withUnknownRows() : entry;
  }
}
