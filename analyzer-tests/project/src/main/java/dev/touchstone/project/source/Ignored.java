package dev.touchstone.project.source;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What git ignores in one folder. Git itself knows best, since it also knows the files that it
 * tracks in spite of a pattern, and it answers sooner than a library loads.
 */
interface Ignored {
  Ignored NOTHING = new Listed(Set.of(), "");

  boolean holds(String name, boolean isFolder);

  /** For a subfolder that belongs to the same repository. */
  Ignored inside(Path subfolder) throws IOException;

  /**
   * For a folder that is read in any case. If git ignores it as a whole, nothing in it is left out.
   */
  static Ignored in(Path folder) throws IOException {
    Path real = folder.toRealPath();
    Path root = real;
    while (root != null && !isRepository(root)) {
      root = root.getParent();
    }
    if (root == null) {
      return IgnorePatterns.in(real, real);
    }
    Optional<Ignored> listed = Listed.byGit(real);
    return listed.isPresent() ? listed.get() : IgnorePatterns.in(real, root);
  }

  static boolean isRepository(Path folder) {
    return Files.exists(folder.resolve(".git"));
  }

  /**
   * Git's own answer.
   *
   * @param paths from the folder in which git ran, with a slash after a folder
   * @param prefix the way from there to this folder
   */
  record Listed(Set<String> paths, String prefix) implements Ignored {
    /**
     * Empty if there is no git, or if it refuses the repository, as it does another user's. Empty
     * too if it lists the folder itself, which it does whether a pattern names the folder or all
     * that is in it.
     */
    private static Optional<Ignored> byGit(Path folder) {
      ProcessBuilder command =
          Git.command(
                  folder,
                  List.of(
                      "ls-files",
                      "-z",
                      "--others",
                      "--ignored",
                      "--exclude-standard",
                      "--directory"))
              .redirectError(ProcessBuilder.Redirect.DISCARD);
      try {
        Process git = command.start();
        String output = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        Set<String> paths = Set.copyOf(Arrays.asList(output.split("\0", -1)));
        return git.onExit().join().exitValue() != 0 || paths.contains("./")
            ? Optional.empty()
            : Optional.of(new Listed(paths, ""));
      } catch (IOException noGit) {
        return Optional.empty();
      }
    }

    @Override
    public boolean holds(String name, boolean isFolder) {
      return paths.contains(prefix + name) || paths.contains(prefix + name + "/");
    }

    @Override
    public Ignored inside(Path subfolder) {
      return new Listed(paths, prefix + subfolder.getFileName() + "/");
    }
  }
}
