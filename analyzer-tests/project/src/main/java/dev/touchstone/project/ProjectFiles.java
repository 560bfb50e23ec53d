package dev.touchstone.project;

import dev.touchstone.report.Unreadable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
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

  private final Map<Path, Found> found = new LinkedHashMap<>();
  private final Set<Path> folders = new HashSet<>();
  private final List<Unreadable> unreadable = new ArrayList<>();

  private ProjectFiles() {}

  /** In a folder, what is hidden and what git ignores is left out. */
  static ProjectFiles under(List<Path> paths) {
    ProjectFiles files = new ProjectFiles();
    for (Path path : FileOrder.ofNamed(paths)) {
      try {
        if (Files.isDirectory(path)) {
          files.addFolder(path, Ignored.in(path));
        } else {
          files.found.putIfAbsent(identity(path), new Found(path, true));
        }
      } catch (IOException e) {
        files.unreadable.add(new Unreadable(path.toString(), e));
      }
    }
    return files;
  }

  /** Each file once: in the order of the paths, and in {@link FileOrder} within a folder. */
  List<Found> found() {
    return List.copyOf(found.values());
  }

  /** The folders that could not be searched. */
  List<Unreadable> unreadable() {
    return unreadable;
  }

  boolean contains(Path file) throws IOException {
    return found.containsKey(identity(file));
  }

  private void addFolder(Path folder, Ignored ignored) throws IOException {
    if (!folders.add(identity(folder))) {
      return;
    }
    List<Path> entries;
    try (Stream<Path> listing = Files.list(folder)) {
      entries = listing.filter(entry -> !entry.getFileName().toString().startsWith(".")).toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    for (Path entry : FileOrder.sorted(entries)) {
      try {
        addEntry(entry, ignored);
      } catch (IOException e) {
        unreadable.add(new Unreadable(entry.toString(), e));
      }
    }
  }

  private void addEntry(Path entry, Ignored ignored) throws IOException {
    if (ignored.holds(
        entry.getFileName().toString(), Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS))) {
      return;
    }
    if (isFolder(entry)) {
      boolean standsApart = Files.isSymbolicLink(entry) || Ignored.isRepository(entry);
      addFolder(entry, standsApart ? Ignored.in(entry) : ignored.inside(entry));
    } else if (hasEnding(entry, ".json")
        || SQL_ENDINGS.stream().anyMatch(ending -> hasEnding(entry, ending))) {
      found.putIfAbsent(identity(entry), new Found(entry, false));
    }
  }

  /** Throws where it cannot be told. A link that leads nowhere is no folder. */
  private static boolean isFolder(Path entry) throws IOException {
    try {
      return Files.readAttributes(entry, BasicFileAttributes.class).isDirectory();
    } catch (IOException e) {
      if (Files.isSymbolicLink(entry) && !(e instanceof AccessDeniedException)) {
        return false;
      }
      throw e;
    }
  }

  /** The same for two links to one file or folder. */
  private static Path identity(Path path) throws IOException {
    return Files.isRegularFile(path) || Files.isDirectory(path) ? path.toRealPath() : path;
  }

  private static boolean hasEnding(Path path, String ending) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
