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
import dev.touchstone.script.Source;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Shows the statements of a script on which an engine differs from the reference. */
@Command(
    name = "diff",
    description = {
      "Shows where an engine differs from the reference.",
      "Each file has a session of its own; --catalog gives what they share."
    })
public final class DiffCommand extends Subcommand {
  @Mixin private final InputOptions input = new InputOptions();
  @Mixin private final EngineOptions options = new EngineOptions();

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    Tally tally = new Tally(options.known());
    try (Sides sides = options.open(null)) {
      Comparison comparison = new Comparison(sides, options.levels());
      ScriptComparison script = new ScriptComparison(comparison, options.prelude(input.encoding()));
      List<Source> sources = input.sources(terminal);
      for (int i = 0; i < sources.size(); i++) {
        // The statements of -e come last, and go on from the last file.
        if (i < input.files().size()) {
          script.startAgain();
        }
        sources
            .get(i)
            .forEachStatement(
                statement -> {
                  tally
                      .add(script.next(statement.sql().strip()))
                      .ifPresent(difference -> print(statement, difference, terminal));
                  terminal.flush();
                });
      }
    }
    return EngineOptions.conclude(tally, terminal);
  }

  private static void print(SourceStatement statement, Difference difference, Terminal terminal) {
    terminal.heading(statement);
    terminal.out().println(terminal.palette().plain(difference.withoutSetUp().script()));
  }
}
