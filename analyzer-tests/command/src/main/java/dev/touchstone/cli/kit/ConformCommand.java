package dev.touchstone.cli.kit;

import com.sun.management.OperatingSystemMXBean;
import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.config.Redaction;
import dev.touchstone.conform.Conformance;
import dev.touchstone.conform.report.Assessment;
import dev.touchstone.conform.report.ReportFolder;
import dev.touchstone.conform.result.Journal;
import dev.touchstone.conform.result.Results;
import dev.touchstone.report.Version;
import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.TreeSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Goes through all that Spark computes, and reports what an engine makes of it. */
@Command(
    name = "conform",
    description = {
      "Tests every function, cast, operator and relational feature of an engine, by type and mode.",
      "A run that was stopped goes on when the command is repeated."
    })
public final class ConformCommand extends Subcommand {
  /** A job on a plug-in runs two Sparks. */
  private static final long BYTES_FOR_TWO_JOBS = 12L << 30;

  @Mixin private final EngineOptions options = new EngineOptions();
  @Mixin private final ReportOptions report = new ReportOptions();
  @Mixin private final AimOptions aiming = new AimOptions();
  @Mixin private final CampaignOptions campaign = new CampaignOptions();

  @Option(names = "--restart", description = "Discards an unfinished run in the folder.")
  private boolean restarts;

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    Instant deadline = campaign.deadline(this);
    int jobs = campaign.jobs(defaultJobs(), this);
    options.confirmWherePossible();
    SparkVersion version = options.version();
    Conformance run =
        new Conformance(
            version,
            aiming.aim(version, this),
            campaign.shard(this),
            options.levels(),
            options.prelude(StandardCharsets.UTF_8),
            options.known(),
            options.isReferenceTouchstone());
    Results.Heading heading = heading(run);
    Results baseline = report.baseline();
    ReportFolder folder = report.folder();
    folder.prepare();
    try (Journal journal =
        Journal.open(
            folder.path(),
            heading,
            run.shard().number() + "/" + run.shard().of(),
            restarts,
            folder::removeFindings)) {
      try (ConformProgress progress = new ConformProgress(terminal, folder, campaign.exports())) {
        run.run(journal, () -> options.open(null), jobs, deadline, progress);
      }
      return report.conclude(new Assessment(journal.results(), baseline), terminal);
    }
  }

  private int defaultJobs() {
    int cores = Runtime.getRuntime().availableProcessors();
    if (options.scalesOut()) {
      return cores;
    }
    boolean hasRoom =
        ManagementFactory.getOperatingSystemMXBean() instanceof OperatingSystemMXBean machine
            && machine.getTotalMemorySize() >= BYTES_FOR_TWO_JOBS;
    return options.engine().isOnSpark() && hasRoom ? Math.min(cores, 2) : 1;
  }

  private Results.Heading heading(Conformance run) {
    String reference =
        options.isReferenceTouchstone()
            ? "Touchstone " + Version.current() + " as Spark " + run.version()
            : options.reference().description();
    String confirmed =
        options
            .control()
            .map(control -> ", each finding confirmed on " + control.name())
            .orElse("");
    String chosen =
        "only "
            + new TreeSet<>(run.aim().only())
            + ", without "
            + new TreeSet<>(run.aim().without())
            + ", levels "
            + new TreeSet<>(run.levels())
            + ", set-up "
            + run.prelude().stream().map(Redaction::sql).toList();
    return new Results.Heading(options.engine().description(), reference + confirmed, chosen);
  }
}
