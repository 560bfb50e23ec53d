package dev.touchstone.cli.kit;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.conform.report.Assessment;
import dev.touchstone.conform.report.ReportFolder;
import dev.touchstone.conform.result.Discovery;
import dev.touchstone.conform.result.Journal;
import dev.touchstone.conform.result.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Makes one report of the shards of a conformance run. */
@Command(
    name = "merge",
    description =
        "Joins the shards of a run of conform into one report. Given one folder, it reports on that again.")
public final class MergeCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "DIR", description = "The folders of the shards.")
  private List<Path> parts = new ArrayList<>();

  @Mixin private final ReportOptions report = new ReportOptions();

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    Results baseline = report.baseline();
    Results whole = merged();
    ReportFolder folder = report.folder();
    for (Path part : parts) {
      if (Files.exists(folder.path()) && Files.isSameFile(part, folder.path())) {
        throw usage("--out must be another folder than those of the shards.");
      }
    }
    folder.prepare();
    try (Journal journal =
        Journal.open(
            folder.path(), whole.heading(), Journal.MERGED, false, folder::removeFindings)) {
      journal.addAll(whole);
    }
    for (Discovery finding : whole.findings()) {
      folder.write(finding);
    }
    return report.conclude(new Assessment(whole, baseline), terminal);
  }

  private Results merged() throws IOException {
    List<Results> shards = new ArrayList<>();
    for (Path part : parts) {
      shards.add(Journal.read(part));
    }
    try {
      return Results.merge(shards);
    } catch (IllegalArgumentException e) {
      throw usage(String.valueOf(e.getMessage()));
    }
  }
}
