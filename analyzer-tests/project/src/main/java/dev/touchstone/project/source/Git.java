package dev.touchstone.project.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * Starts git for a folder, in such a way that only the folder decides which repository it reads.
 */
public final class Git {
  private Git() {}

  public static ProcessBuilder command(Path folder, List<String> arguments) {
    // A repository's own settings can name a program for git to run as its monitor.
    ProcessBuilder command =
        new ProcessBuilder(
                "git",
                "--literal-pathspecs",
                "-c",
                "core.fsmonitor=",
                "-c",
                "core.splitIndex=false")
            .directory(folder.toFile());
    command.command().addAll(arguments);
    // In a hook these name the hook's repository, as seen from its root.
    command.environment().keySet().removeAll(Set.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"));
    return command;
  }
}
