package dev.touchstone.project.source;

import dev.touchstone.report.Unreadable;
import java.io.File;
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
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.jspecify.annotations.Nullable;

/** Finds the files that may hold SQL or schemas under the paths that a user names. */
public final class ProjectFiles {
  private static final List<String> SQL_ENDINGS = List.of(".sql", ".ddl", ".hql");

  /** The folders of a dbt project that hold no SQL of its own. */
  private static final Set<String> OF_DBT_ITSELF =
      Set.of("target", "macros", "dbt_packages", "dbt_modules", "dbt_internal_packages", "logs");

  /**
   * A file to read.
   *
   * @param isNamed the user named the file itself, not a folder that holds it
   */
  public record Found(Path path, boolean isNamed) {
    boolean isJson() {
      return hasEnding(path, ".json");
    }
  }

  private final Map<Path, Found> found = new LinkedHashMap<>();
  private final Set<Path> folders = new HashSet<>();
  private final List<Unreadable> unreadable = new ArrayList<>();

  private final Path root;
  private final @Nullable IgnoreNode excluded;

  private ProjectFiles(Path root, List<String> patterns) {
    this.root = root.toAbsolutePath().normalize();
    this.excluded =
        patterns.isEmpty()
            ? null
            : new IgnoreNode(patterns.stream().map(FastIgnoreRule::new).toList());
  }

  /**
   * In a folder, what is hidden, what git ignores and what the patterns match from the root is left
   * out.
   */
  public static ProjectFiles under(List<Path> paths, Path root, List<String> exclude) {
    ProjectFiles files = new ProjectFiles(root, exclude);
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
  public List<Found> found() {
    return List.copyOf(found.values());
  }

  /** The folders that could not be searched. */
  public List<Unreadable> unreadable() {
    return unreadable;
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
    Path manifest = folder.resolve(DbtProject.MANIFEST);
    boolean hasManifest = DbtProject.isManifest(manifest);
    if (hasManifest) {
      // Git ignores it as a rule, and it is wanted all the same.
      found.putIfAbsent(identity(manifest), new Found(manifest, false));
    }
    boolean isDbt = hasManifest || Files.exists(folder.resolve("dbt_project.yml"));
    for (Path entry : FileOrder.sorted(entries)) {
      if (isDbt && OF_DBT_ITSELF.contains(entry.getFileName().toString())) {
        continue;
      }
      try {
        addEntry(entry, ignored);
      } catch (IOException e) {
        unreadable.add(new Unreadable(entry.toString(), e));
      }
    }
  }

  private void addEntry(Path entry, Ignored ignored) throws IOException {
    if (isExcluded(entry)
        || ignored.holds(
            entry.getFileName().toString(), Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS))) {
      return;
    }
    if (isFolder(entry)) {
      boolean standsApart = Files.isSymbolicLink(entry) || Ignored.isRepository(entry);
      addFolder(entry, standsApart ? Ignored.in(entry) : ignored.inside(entry));
    } else if (hasEnding(entry, ".json")
        || Stream.concat(SQL_ENDINGS.stream(), SourceFiles.CODE_ENDINGS.stream())
            .anyMatch(ending -> hasEnding(entry, ending))) {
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
  public static Path identity(Path path) {
    try {
      return Files.isRegularFile(path) || Files.isDirectory(path)
          ? path.toRealPath()
          : path.toAbsolutePath().normalize();
    } catch (IOException e) {
      return path.toAbsolutePath().normalize();
    }
  }

  private boolean isExcluded(Path entry) {
    Path whole = entry.toAbsolutePath().normalize();
    return excluded != null
        && whole.startsWith(root)
        && Boolean.TRUE.equals(
            excluded.checkIgnored(
                root.relativize(whole).toString().replace(File.separatorChar, '/'),
                Files.isDirectory(entry)));
  }

  static boolean hasEnding(Path path, String ending) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
