package dev.touchstone.cli.project;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.project.init.Draft;
import dev.touchstone.project.settings.ProjectFile;
import dev.touchstone.report.TextReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Writes a first project file. */
@Command(name = "init", description = "Writes touchstone.toml from what a folder of SQL holds.")
public final class InitCommand extends Subcommand {
  @Parameters(
      paramLabel = "DIR",
      arity = "0..1",
      description = "The project's folder. By default the working folder.")
  private Path folder = Path.of("");

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw usage(folder + " is not a folder.");
    }
    Path file = folder.resolve(ProjectFile.NAME);
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw usage(file + " exists already, and is left as it is.");
    }
    Draft draft = new Draft(file);
    Files.writeString(file, draft.text(), StandardOpenOption.CREATE_NEW);
    TextReport report = terminal.textReport();
    report.note("Wrote " + file + ".");
    draft.findings().forEach(line -> report.note("  " + line));
    report.note("Review it, then run: touchstone check " + folder);
    return ExitStatus.OK;
  }
}
