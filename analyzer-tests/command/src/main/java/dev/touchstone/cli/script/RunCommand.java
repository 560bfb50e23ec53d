package dev.touchstone.cli.script;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.InputOptions;
import dev.touchstone.cli.common.SessionOptions;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.config.Redaction;
import dev.touchstone.error.Fault;
import dev.touchstone.evaluate.Database;
import dev.touchstone.evaluate.Result;
import dev.touchstone.report.Grid;
import dev.touchstone.report.Problem;
import dev.touchstone.script.Rendering;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Carries a script out with the reference evaluator. */
@Command(name = "run", description = "Prints each query's rows, from the reference evaluator.")
public final class RunCommand extends Subcommand {
  @Mixin private final InputOptions input = new InputOptions();
  @Mixin private final SessionOptions options = new SessionOptions();

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    Database database = new Database();
    ScriptRun script = new ScriptRun(options.session(input).withRows(database));
    input.forEachStatement(
        terminal,
        statement -> {
          Outcome outcome = script.analyze(statement);
          database.record(outcome);
          if (outcome instanceof Outcome.Resolved query) {
            script.note(print(statement, query, database.run(query), terminal));
          } else {
            Problem.of(statement, outcome).forEach(terminal.textReport()::add);
          }
          if (!(outcome instanceof Outcome.Accepted)) {
            terminal.out().println();
          }
        });
    return script.status();
  }

  private static ExitStatus print(
      SourceStatement statement, Outcome query, Result result, Terminal terminal) {
    if (result instanceof Result.Rows rows) {
      terminal.heading(statement);
      // A column without an alias is named after its text. The rows are the answer, and stay.
      Redaction redaction = Redaction.of(statement.sql(), query.next().settings());
      List<String> names =
          rows.schema().fields().collect(field -> redaction.apply(field.name())).castToList();
      Grid.lines(names, rows.text())
          .forEach(line -> terminal.out().println(terminal.palette().plain(line)));
      return ExitStatus.OK;
    }
    Fault fault = ((Result.Stopped) result).fault();
    Rendering rendering = new Rendering(statement.sql(), query.next().settings());
    Problem.of(statement, rendering, query.next().settings(), List.of(fault))
        .forEach(terminal.textReport()::add);
    return ExitStatus.of(fault);
  }
}
