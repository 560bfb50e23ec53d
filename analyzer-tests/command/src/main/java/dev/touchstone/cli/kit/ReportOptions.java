package dev.touchstone.cli.kit;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.conform.report.Assessment;
import dev.touchstone.conform.report.ReportFolder;
import dev.touchstone.conform.result.Journal;
import dev.touchstone.conform.result.Results;
import dev.touchstone.conform.result.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the results of a conformance run go, and the earlier run that they are held against. */
final class ReportOptions {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the report and the findings go. Default: ${DEFAULT-VALUE}.")
  private Path out = Path.of("conformance");

  @Option(
      names = "--baseline",
      paramLabel = "DIR",
      description = "The folder of an earlier run. Only what is new since then fails.")
  private @Nullable Path baseline;

  ReportFolder folder() {
    return new ReportFolder(out);
  }

  @Nullable Results baseline() throws IOException {
    return baseline == null ? null : Journal.read(baseline);
  }

  /** Writes the reports, prints the summary, and gives the status that it amounts to. */
  ExitStatus conclude(Assessment assessment, Terminal terminal) throws IOException {
    folder().writeReports(assessment);
    List<String> lines = new ArrayList<>();
    Map<Status, Integer> counts = assessment.counts();
    lines.add(
        counts.entrySet().stream()
            .sorted(Map.Entry.<Status, Integer>comparingByKey().reversed())
            .map(count -> count.getKey() + " " + count.getValue())
            .collect(Collectors.joining(", ", "Checks: ", ".")));
    lines.addAll(assessment.summary());
    if (assessment.baseline() != null) {
      assessment.failures().forEach(finding -> lines.add("New: " + finding.name()));
    }
    lines.add("Report: " + folder().report());
    lines.forEach(line -> terminal.out().println(terminal.palette().plain(line)));
    if (!assessment.failures().isEmpty()) {
      return ExitStatus.REJECTED;
    }
    return assessment.results().isComplete() && assessment.hasCompared()
        ? ExitStatus.OK
        : ExitStatus.UNSUPPORTED;
  }
}
