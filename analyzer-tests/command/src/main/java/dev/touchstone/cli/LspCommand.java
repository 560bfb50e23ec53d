package dev.touchstone.cli;

import dev.touchstone.lsp.Server;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Serves an editor. */
@Command(name = "lsp", description = "Runs the language server on standard input and output.")
final class LspCommand extends Subcommand {
  @Option(names = "--stdio", hidden = true, description = "Some editors always pass this.")
  boolean isOnStandardStreams;

  @Override
  ExitStatus run(Terminal terminal) throws IOException {
    return Server.serve(terminal.in(), terminal.out()) ? ExitStatus.OK : ExitStatus.REJECTED;
  }
}
