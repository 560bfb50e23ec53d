package dev.touchstone.cli.project;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.project.check.Check;
import dev.touchstone.report.Report;
import dev.touchstone.report.ReportFormat;
import dev.touchstone.report.Summary;
import java.io.IOException;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Option;

/** How the problems of a project are shown, and the exit status that they make. */
final class ProblemOptions {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, sarif or github.")
  private ReportFormat format = ReportFormat.TEXT;

  @Option(
      names = "--allow-unsupported",
      description = "Ends with status 0, not 3, if something is unsupported.")
  private boolean allowsUnsupported;

  ExitStatus report(Check check, Terminal terminal) throws IOException {
    return report(check, terminal, UnaryOperator.identity());
  }

  ExitStatus report(Check check, Terminal terminal, UnaryOperator<Report> arranged)
      throws IOException {
    Summary summary =
        check.reportTo(arranged.apply(format.open(terminal.out(), terminal.palette())));
    if (format != ReportFormat.TEXT) {
      terminal.flush();
      summary.lines().forEach(line -> terminal.err().println(terminal.palette().plain(line)));
    }
    boolean isUnsupported = summary.declined() > 0 && !allowsUnsupported;
    return terminal.unreadable(
        check.unreadable(),
        summary.errors() > 0
            ? ExitStatus.REJECTED
            : isUnsupported ? ExitStatus.UNSUPPORTED : ExitStatus.OK);
  }
}
