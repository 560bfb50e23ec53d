package dev.touchstone.cli.project;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.impact.Revision;
import dev.touchstone.impact.Since;
import dev.touchstone.project.Project;
import dev.touchstone.project.check.Baseline;
import dev.touchstone.project.check.Check;
import dev.touchstone.project.check.Criteria;
import dev.touchstone.project.settings.ProjectSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Reports every mistake in files and folders of SQL. */
@Command(name = "check", description = "Reports every mistake in files and folders of SQL.")
public final class CheckCommand extends Subcommand {
  @Mixin private final ProjectOptions options = new ProjectOptions();
  @Mixin private final ProblemOptions output = new ProblemOptions();

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description =
          "The known problems, which pass. By default "
              + Baseline.NAME
              + " beside the project file.")
  private @Nullable Path baselineFile;

  @Option(
      names = "--write-baseline",
      description = "Writes today's problems to the baseline, in place of a report.")
  private boolean writesBaseline;

  @Option(
      names = "--since",
      paramLabel = "REVISION",
      description =
          "Reports only what has broken since a git revision, anywhere in the project, and the schemas that have changed.")
  private @Nullable String revision;

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    ProjectSettings settings = options.settings();
    Project project = options.open(settings, terminal);
    Path known = baselineFile == null ? settings.root().resolve(Baseline.NAME) : baselineFile;
    if (baselineFile != null && !writesBaseline && !Files.exists(known)) {
      throw usage("There is no baseline " + known + ". Make it with --write-baseline.");
    }
    if (revision != null && writesBaseline) {
      throw usage("A baseline lists all problems, so --write-baseline does not go with --since.");
    }
    Baseline baseline = Baseline.read(known);
    if (revision != null) {
      try (Revision old = Revision.of(revision, options.places(settings))) {
        Since since = new Since(options.openAt(old, settings), project, old);
        return output.report(
            new Check(
                project,
                file -> true,
                Criteria.mistakes(
                    problem -> since.had(problem) || baseline.takes(problem),
                    since.schemaChanges())),
            terminal);
      }
    }
    Check check =
        new Check(project, options.chosen(settings), Criteria.mistakes(baseline::takes, List.of()));
    if (!writesBaseline) {
      return output.report(check, terminal);
    }
    check.fill(baseline);
    baseline.write();
    terminal
        .out()
        .println(
            terminal
                .palette()
                .plain("Wrote " + known + ". Known problems: " + baseline.size() + "."));
    return terminal.unreadable(check.unreadable(), ExitStatus.OK);
  }
}
