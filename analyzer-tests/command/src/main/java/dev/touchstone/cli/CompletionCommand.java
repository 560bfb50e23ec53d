package dev.touchstone.cli;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** Prints a completion script, made from the options of all commands. */
@Command(
    name = "completion",
    description = "Prints a completion script for bash and zsh.",
    footer = "%nTo use it: source <(touchstone completion)")
final class CompletionCommand extends Subcommand {
  @Override
  protected ExitStatus run(Terminal terminal) {
    terminal.out().print(AutoComplete.bash(spec().root().name(), spec().root().commandLine()));
    return ExitStatus.OK;
  }
}
