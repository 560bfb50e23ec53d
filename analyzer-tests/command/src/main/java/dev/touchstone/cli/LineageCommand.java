package dev.touchstone.cli;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.config.Redaction;
import dev.touchstone.error.FaultException;
import dev.touchstone.lineage.Lineage;
import dev.touchstone.project.FileSequence;
import dev.touchstone.report.Problem;
import dev.touchstone.report.TextReport;
import dev.touchstone.report.lineage.LineageReport;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.util.List;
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

  private ExitStatus status = ExitStatus.OK;

  @Override
  ExitStatus run(Terminal terminal) throws IOException {
    FileSequence files = new FileSequence(options.session(input));
    LineageReport report = format.open(terminal.out(), terminal.palette());
    // Mistakes go to standard error, so that the output stays in its format.
    TextReport problems = new TextReport(terminal.err(), terminal.palette());
    input.forEachStatement(
        terminal,
        files::beginFile,
        statement -> {
          Outcome outcome = files.analyze(statement);
          status = status.and(ExitStatus.of(outcome));
          Problem.of(statement, outcome).forEach(problems::add);
          for (Lineage lineage : traced(statement, outcome, problems)) {
            report.add(
                statement,
                redacted(lineage, Redaction.of(statement.sql(), outcome.next().settings())));
          }
        });
    report.finish();
    return status;
  }

  private List<Lineage> traced(SourceStatement statement, Outcome outcome, TextReport problems) {
    try {
      return Lineage.of(outcome);
    } catch (FaultException e) {
      status = status.and(ExitStatus.of(e.fault()));
      problems.add(Problem.of(statement, e.fault()));
      return List.of();
    }
  }

  /** A column without an alias is named after its text. */
  private static Lineage redacted(Lineage lineage, Redaction redaction) {
    List<Lineage.Column> columns =
        lineage.columns().stream()
            .map(column -> new Lineage.Column(redaction.apply(column.name()), column.sources()))
            .toList();
    return new Lineage(
        lineage.target().stream().map(redaction::apply).toList(),
        columns,
        lineage.rowSources(),
        lineage.tables());
  }
}
