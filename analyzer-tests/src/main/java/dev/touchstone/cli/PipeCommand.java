package dev.touchstone.cli;

import dev.touchstone.transcript.Pipe;
import dev.touchstone.transcript.Responder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The pipe with options. Without any, {@link Main} serves it before picocli is loaded. */
@Command(name = "pipe", description = "Answers JSON requests on standard input, one a line.")
final class PipeCommand extends Subcommand {
  @Mixin private final SessionOptions options = new SessionOptions();

  @Override
  ExitStatus run(Terminal terminal) throws IOException {
    Responder responder = new Responder(options.session(StandardCharsets.UTF_8).strict(), null);
    Pipe.serve(responder, terminal.in(), terminal.out());
    return ExitStatus.OK;
  }
}
