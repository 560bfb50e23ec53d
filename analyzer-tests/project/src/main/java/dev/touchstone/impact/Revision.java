package dev.touchstone.impact;

import dev.touchstone.project.source.Git;
import dev.touchstone.project.source.ProjectFiles;
import dev.touchstone.script.UnreadableInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.util.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * Some folders of a repository as they were at a revision, in a temporary folder. The repository is
 * only read.
 */
public final class Revision implements AutoCloseable {
  private final String name;
  private final Path folder;
  private Path top;

  private Revision(String name, Path start) throws IOException {
    this.name = name;
    this.top = start;
    this.folder = Files.createTempDirectory("touchstone-since").toRealPath();
  }

  /** The first of the paths chooses the repository. */
  public static Revision of(String name, List<Path> paths) throws IOException {
    Path first = ProjectFiles.identity(paths.get(0));
    Revision revision =
        new Revision(name, Files.isDirectory(first) ? first : first.resolveSibling(""));
    try {
      revision.copy(paths);
    } catch (IOException | RuntimeException e) {
      revision.close();
      throw e;
    }
    return revision;
  }

  private void copy(List<Path> paths) throws IOException {
    top = Path.of(text(git(null, List.of("rev-parse", "--show-toplevel"))).strip()).toRealPath();
    String tree =
        text(git(null, List.of("rev-parse", "--verify", "--end-of-options", name + "^{tree}")))
            .strip();
    git(null, List.of("read-tree", tree));
    List<String> listing = new ArrayList<>(List.of("ls-files", "-z", "--"));
    paths.stream()
        .map(ProjectFiles::identity)
        .filter(path -> path.startsWith(top))
        .forEach(path -> listing.add(path.toString()));
    // This ends the search for a project file, as it does in the repository.
    Files.createDirectories(root().resolve(".git"));
    git(git(null, listing), List.of("checkout-index", "-z", "--stdin", "--prefix=" + root() + "/"));
  }

  private Path root() {
    return folder.resolve("tree");
  }

  /** Where the copy has a path, or would have it. One outside the repository stays as it is. */
  public Path placeOf(Path path) {
    Path whole = ProjectFiles.identity(path);
    return whole.startsWith(top) ? root().resolve(top.relativize(whole)) : path;
  }

  /** One name for a file of the copy and for that of the repository. */
  public String nameOf(String source) {
    Path whole = placeOf(Path.of(source));
    return whole.startsWith(root()) ? root().relativize(whole).toString() : source;
  }

  public String name() {
    return name;
  }

  /** Runs git with an index of our own, and gives the file that holds its output. */
  private Path git(@Nullable Path input, List<String> arguments) throws IOException {
    Path output = Files.createTempFile(folder, "out", "");
    Path errors = folder.resolve("errors");
    ProcessBuilder command =
        Git.command(top, arguments).redirectOutput(output.toFile()).redirectError(errors.toFile());

    if (input != null) {
      command.redirectInput(input.toFile());
    }

    command
        .environment()
        .putAll(
            Map.of(
                "GIT_INDEX_FILE", folder.resolve("index").toString(), "GIT_LFS_SKIP_SMUDGE", "1"));
    if (command.start().onExit().join().exitValue() != 0) {
      throw new UnreadableInputException(
          "--since " + name,
          arguments.contains("--verify")
              ? "git knows no such revision. A shallow clone may have to fetch it first."
              : text(errors).strip());
    }
    return output;
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
  }

  @Override
  public void close() throws IOException {
    FileUtils.delete(folder.toFile(), FileUtils.RECURSIVE);
  }
}
