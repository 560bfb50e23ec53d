package dev.touchstone.cli;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.cli.start.CollectionFactories;
import dev.touchstone.transcript.Pipe;
import dev.touchstone.transcript.Responder;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Help.Ansi;

/** Starts the command line, on a thread whose stack holds the deepest statement. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    start(() -> System.exit(run(System.in, new FileOutputStream(FileDescriptor.out), arguments)));
  }

  /** Starts the thread that does all the work, and keeps Java running. */
  public static void start(Runnable work) {
    CollectionFactories.install();
    Thread thread = LargeStack.newThread(work);
    thread.setUncaughtExceptionHandler(Main::crash);
    thread.setDaemon(false);
    thread.start();
  }

  /** Gives the exit status. */
  public static int run(InputStream in, OutputStream out, String... arguments) {
    // The plain pipe is timed from its start, and picocli takes longer than the first answer.
    boolean isPlainPipe = arguments.length == 1 && arguments[0].equals("pipe");
    return isPlainPipe ? pipe(in, out) : command(in, out, arguments);
  }

  private static void crash(Thread thread, Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      System.err.println(
          "touchstone: the heap is full. Raise it, as with TOUCHSTONE_JAVA_OPTS=-Xmx4g.");
    } else {
      thread.getThreadGroup().uncaughtException(thread, failure);
    }
    System.exit(ExitStatus.USAGE.code());
  }

  private static int pipe(InputStream in, OutputStream out) {
    try {
      Pipe.serve(new Responder(), in, out);
      return ExitStatus.OK.code();
    } catch (IOException e) {
      System.err.println("touchstone: " + e.getMessage());
      return ExitStatus.USAGE.code();
    }
  }

  private static int command(InputStream in, OutputStream out, String[] arguments) {
    Terminal terminal =
        new Terminal(
            in,
            new PrintStream(new BufferedOutputStream(out), false, StandardCharsets.UTF_8),
            new PrintStream(System.err, true, StandardCharsets.UTF_8),
            Ansi.AUTO.enabled());
    return Commands.execute(terminal, arguments);
  }
}
