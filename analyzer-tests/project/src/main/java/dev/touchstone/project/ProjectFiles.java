package dev.touchstone.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the SQL files and the schema files under the paths that a user names. */
final class ProjectFiles {
  private static final List<String> SQL_ENDINGS = List.of(".sql", ".ddl", ".hql");

  /**
   * A file to read.
   *
   * @param isNamed the user named the file itself, not a folder that holds it
   */
  record Found(Path path, boolean isNamed) {
    boolean isJson() {
      return hasEnding(path, ".json");
    }
  }

  private ProjectFiles() {}

  /**
   * Each file once: in the order of the paths, and by name within a folder. Hidden folders are left
   * out.
   */
  static List<Found> under(List<Path> paths) throws IOException {
    Map<Path, Found> found = new LinkedHashMap<>();
    Set<Path> folders = new HashSet<>();
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        addFolder(path, found, folders);
      } else {
        found.putIfAbsent(identity(path), new Found(path, true));
      }
    }
    return List.copyOf(found.values());
  }

  private static void addFolder(Path folder, Map<Path, Found> found, Set<Path> folders)
      throws IOException {
    if (!folders.add(identity(folder))) {
      return;
    }
    List<Path> entries;
    try (Stream<Path> listing = Files.list(folder)) {
      entries =
          listing
              .filter(entry -> !entry.getFileName().toString().startsWith("."))
              .sorted()
              .toList();
    }
    for (Path entry : entries) {
      if (Files.isDirectory(entry)) {
        addFolder(entry, found, folders);
      } else if (hasEnding(entry, ".json")
          || SQL_ENDINGS.stream().anyMatch(ending -> hasEnding(entry, ending))) {
        found.putIfAbsent(identity(entry), new Found(entry, false));
      }
    }
  }

  static Set<Path> identities(List<Path> paths) throws IOException {
    Set<Path> identities = new HashSet<>();
    for (Path path : paths) {
      identities.add(identity(path));
    }
    return identities;
  }

  /** The same for two links to one file or folder. */
  static Path identity(Path path) throws IOException {
    return Files.isRegularFile(path) || Files.isDirectory(path) ? path.toRealPath() : path;
  }

  private static boolean hasEnding(Path path, String ending) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
