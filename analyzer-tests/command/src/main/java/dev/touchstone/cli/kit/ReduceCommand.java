package dev.touchstone.cli.kit;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.InputOptions;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.compare.Comparison;
import dev.touchstone.compare.Difference;
import dev.touchstone.compare.ScriptComparison;
import dev.touchstone.compare.Sides;
import dev.touchstone.compare.Tally;
import dev.touchstone.reduce.Reducer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Shrinks a script to the smallest that still shows its first difference. */
@Command(
    name = "reduce",
    description = "Prints the smallest script on which an engine still differs.")
public final class ReduceCommand extends Subcommand {
  @Mixin private final InputOptions input = new InputOptions();
  @Mixin private final EngineOptions options = new EngineOptions();

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    Tally tally = new Tally(options.known());
    List<String> statements = new ArrayList<>();
    input.forEachStatement(terminal, statement -> statements.add(statement.sql().strip()));
    try (Sides sides = options.open(null)) {
      Comparison comparison = new Comparison(sides, options.levels());
      ScriptComparison script = new ScriptComparison(comparison, options.prelude(input.encoding()));
      for (String statement : statements) {
        Optional<Difference> difference = tally.add(script.next(statement));
        if (difference.isPresent()) {
          String reduced = Reducer.reduce(comparison, difference.get()).script();
          terminal
              .out()
              .print(terminal.isInteractive() ? terminal.palette().plain(reduced) : reduced);
          return ExitStatus.REJECTED;
        }
      }
    }
    terminal.err().println("There is no difference to reduce.");
    return EngineOptions.conclude(tally, terminal);
  }
}
