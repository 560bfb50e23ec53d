package dev.touchstone.cli.project;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.cli.common.VersionOption;
import dev.touchstone.project.Project;
import dev.touchstone.project.check.Check;
import dev.touchstone.project.settings.ProjectSettings;
import dev.touchstone.report.RankedReport;
import dev.touchstone.upgrade.ProjectUpgrade;
import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Reports what a later Spark does differently with a project. */
@Command(
    name = "upgrade",
    description =
        "Reports each statement that a later Spark rejects, types otherwise, or may fail on.")
public final class UpgradeCommand extends Subcommand {
  @Mixin private final ProjectOptions options = new ProjectOptions();
  @Mixin private final ProblemOptions output = new ProblemOptions();

  @Option(
      names = "--from",
      paramLabel = "VERSION",
      converter = VersionOption.Reader.class,
      description = "The Spark that runs the project now. By default the project file's.")
  private @Nullable SparkVersion from;

  @Option(
      names = "--to",
      paramLabel = "VERSION",
      converter = VersionOption.Reader.class,
      description = "The Spark that is to run it. By default the latest.")
  private SparkVersion to = SparkVersion.LATEST;

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    ProjectSettings settings = options.settings();
    SparkVersion earlier = from == null ? settings.spark() : from;
    if (earlier == null) {
      throw usage("Name the Spark that runs the project now, as in --from 3.5.");
    }
    if (earlier == to) {
      throw usage("--from and --to both name Spark " + to + ".");
    }
    Project before = options.open(under(earlier, settings), terminal);
    Check check =
        new Check(
            options.open(under(to, settings), terminal),
            options.chosen(settings),
            ProjectUpgrade.from(before));
    return output.report(
        check, terminal, report -> new RankedReport(report, ProjectUpgrade.ranking()));
  }

  private static ProjectSettings under(SparkVersion version, ProjectSettings settings) {
    return settings.overriddenBy(
        ProjectSettings.ofOptions(
            version, Set.of(), List.of(), List.of(), settings.markers(), List.of()));
  }
}
