package dev.touchstone.cli;

import dev.touchstone.compare.Comparison;
import dev.touchstone.compare.Difference;
import dev.touchstone.compare.ScriptComparison;
import dev.touchstone.compare.Tally;
import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Shows the statements of a script on which an engine differs from the reference. */
@Command(name = "diff", description = "Shows where an engine differs from the reference.")
final class DiffCommand extends Subcommand {
  @Mixin private final InputOptions input = new InputOptions();
  @Mixin private final EngineOptions options = new EngineOptions();

  @Override
  ExitStatus run(Terminal terminal) throws IOException {
    Tally tally = new Tally(options.known());
    try (Engine engine = options.open()) {
      Comparison comparison = new Comparison(Engines.touchstone(), engine, options.levels());
      ScriptComparison script = new ScriptComparison(comparison, options.prelude(input.encoding()));
      input.forEachStatement(
          terminal,
          statement ->
              tally
                  .add(script.next(statement.sql().strip()))
                  .ifPresent(difference -> print(statement, difference, terminal)));
    }
    return EngineOptions.conclude(tally, terminal);
  }

  private static void print(SourceStatement statement, Difference difference, Terminal terminal) {
    terminal.heading(statement);
    terminal.out().println(terminal.palette().plain(difference.withoutSetUp().script()));
  }
}
