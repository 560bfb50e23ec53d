package dev.touchstone.project.check;

import dev.touchstone.report.Problem;
import dev.touchstone.resource.OutputFile;
import dev.touchstone.script.Source;
import dev.touchstone.script.UnreadableInputException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.collections.api.bag.sorted.MutableSortedBag;
import org.eclipse.collections.api.factory.SortedBags;

/**
 * The problems that a project has put up with, so that only new ones fail. Each is known by its
 * file, its condition and a hash of its line, and so survives when lines move.
 */
public final class Baseline {
  public static final String NAME = "touchstone.baseline";
  private static final String FORMAT = "touchstone baseline ";
  private static final String HEADER = FORMAT + "1";

  private final Path file;

  /** Each line of the file, with how often it stands there and has not been met yet. */
  private final MutableSortedBag<String> entries = SortedBags.mutable.empty();

  private Baseline(Path file) {
    this.file = file;
  }

  /** Empty if there is no such file. */
  public static Baseline read(Path file) throws IOException {
    Baseline baseline = new Baseline(file);
    if (!Files.exists(file)) {
      return baseline;
    }
    List<String> lines =
        Source.ofFile(file, StandardCharsets.UTF_8).text().lines().map(String::strip).toList();
    if (lines.isEmpty() || !lines.get(0).equals(HEADER)) {
      boolean isNewer = !lines.isEmpty() && lines.get(0).startsWith(FORMAT);
      throw new UnreadableInputException(
          file + ":1",
          isNewer
              ? "this baseline needs a newer Touchstone"
              : "this is not a baseline: it does not begin with '" + HEADER + "'");
    }
    for (int i = 1; i < lines.size(); i++) {
      if (lines.get(i).matches(".+ [A-Z0-9_.]+ [0-9a-f]+")) {
        baseline.entries.add(lines.get(i));
      } else if (!lines.get(i).isEmpty()) {
        throw new UnreadableInputException(
            file + ":" + (i + 1), "expected a file, a condition and a hash");
      }
    }
    return baseline;
  }

  /** Whether the problem is listed. A line of the baseline serves one problem. */
  public boolean takes(Problem problem) {
    return entries.notEmpty() && entries.remove(entryOf(problem));
  }

  void add(Problem problem) {
    entries.add(entryOf(problem));
  }

  /** Drops what it lists for files that are checked anew, or are gone. */
  void forget(List<Path> checked) {
    Set<String> names = checked.stream().map(this::nameOf).collect(Collectors.toSet());
    entries.removeIf(
        entry -> {
          String name = entry.replaceFirst(" \\S+ \\S+$", "");
          return names.contains(name) || !new File(folder().toFile(), name).exists();
        });
  }

  public int size() {
    return entries.size();
  }

  /** Replaces the file in one step, so that an interrupt loses nothing. */
  public void write() throws IOException {
    new OutputFile(file, "a baseline", Pattern.compile("\\W*" + FORMAT))
        .write(HEADER + "\n" + entries.makeString("", "\n", entries.isEmpty() ? "" : "\n"));
  }

  private String entryOf(Problem problem) {
    return nameOf(Path.of(problem.source()))
        + " "
        + problem.diagnostic().condition()
        + " "
        + problem.fingerprint();
  }

  private String nameOf(Path source) {
    return folder()
        .relativize(source.toAbsolutePath().normalize())
        .toString()
        .replace(File.separatorChar, '/')
        .replaceAll("\\R", "?")
        .strip();
  }

  private Path folder() {
    return file.toAbsolutePath().normalize().resolveSibling("");
  }
}
