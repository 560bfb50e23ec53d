package dev.touchstone.cli;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.transcript.Pipe;
import dev.touchstone.transcript.Responder;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Starts the command line, on a thread whose stack holds the deepest statement. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws IOException {
    LargeStack.call(
        () -> {
          try {
            Pipe.serve(new Responder(), System.in, new FileOutputStream(FileDescriptor.out));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
          return 0;
        });
  }
}
