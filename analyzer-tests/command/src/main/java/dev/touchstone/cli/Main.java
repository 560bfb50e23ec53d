package dev.touchstone.cli;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.transcript.Pipe;
import dev.touchstone.transcript.Responder;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Help.Ansi;

/** Starts the command line, on a thread whose stack holds the deepest statement. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    // The plain pipe is timed from its start, and picocli takes longer than the first answer.
    boolean isPlainPipe = arguments.length == 1 && arguments[0].equals("pipe");
    try {
      System.exit(LargeStack.call(() -> isPlainPipe ? pipe(out) : command(out, arguments)));
    } catch (OutOfMemoryError e) {
      System.err.println(
          "touchstone: the heap is full. Raise it, as with TOUCHSTONE_JAVA_OPTS=-Xmx4g.");
      System.exit(ExitStatus.USAGE.code());
    }
  }

  private static int pipe(OutputStream out) {
    try {
      Pipe.serve(new Responder(), System.in, out);
      return ExitStatus.OK.code();
    } catch (IOException e) {
      System.err.println("touchstone: " + e.getMessage());
      return ExitStatus.USAGE.code();
    }
  }

  private static int command(OutputStream out, String[] arguments) {
    Terminal terminal =
        new Terminal(
            System.in,
            new PrintStream(new BufferedOutputStream(out), false, StandardCharsets.UTF_8),
            new PrintStream(System.err, true, StandardCharsets.UTF_8),
            Ansi.AUTO.enabled());
    return Commands.execute(terminal, arguments);
  }
}
