package dev.touchstone.cli.project;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.lsp.Server;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Serves an editor. */
@Command(name = "lsp", description = "Runs the language server on standard input and output.")
public final class LspCommand extends Subcommand {
  @Option(names = "--stdio", hidden = true, description = "Some editors always pass this.")
  boolean isOnStandardStreams;

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    return Server.serve(terminal.in(), terminal.out()) ? ExitStatus.OK : ExitStatus.REJECTED;
  }
}
