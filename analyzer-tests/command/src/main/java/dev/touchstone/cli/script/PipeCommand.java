package dev.touchstone.cli.script;

import dev.touchstone.cli.common.EncodingOption;
import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.SessionOptions;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.transcript.Pipe;
import dev.touchstone.transcript.Responder;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The pipe with options. Without any, {@code Main} serves it before picocli is loaded. */
@Command(name = "pipe", description = "Answers JSON requests on standard input, one a line.")
public final class PipeCommand extends Subcommand {
  @Mixin private final SessionOptions options = new SessionOptions();
  @Mixin private final EncodingOption encoding = new EncodingOption();

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    Responder responder = new Responder(options.session(encoding.charset()).strict(), null);
    Pipe.serve(responder, terminal.in(), terminal.out());
    return ExitStatus.OK;
  }
}
