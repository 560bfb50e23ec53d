package dev.touchstone.cli;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.lineage.Lineage;
import dev.touchstone.report.Problem;
import dev.touchstone.report.TextReport;
import dev.touchstone.report.lineage.LineageReport;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints where each column of each query, INSERT, new table and view comes from. */
@Command(name = "lineage", description = "Prints where each column comes from.")
final class LineageCommand extends Subcommand {
  @Mixin private final InputOptions input = new InputOptions();
  @Mixin private final SessionOptions options = new SessionOptions();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, openlineage or dot.")
  private LineageReport.Format format = LineageReport.Format.TEXT;

  @Override
  ExitStatus run(Terminal terminal) throws IOException {
    ScriptRun script = new ScriptRun(options.session(input));
    LineageReport report = format.open(terminal.out(), terminal.palette());
    // Mistakes go to standard error, so that the output stays in its format.
    TextReport problems = new TextReport(terminal.err(), terminal.palette());
    input.forEachStatement(
        terminal,
        statement -> {
          Outcome outcome = script.analyze(statement);
          Problem.of(statement, outcome).forEach(problems::add);
          for (Lineage lineage : Lineage.of(outcome)) {
            report.add(statement, lineage);
          }
        });
    report.finish();
    return script.status();
  }
}
