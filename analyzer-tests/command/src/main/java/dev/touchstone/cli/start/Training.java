package dev.touchstone.cli.start;

import dev.touchstone.cli.Main;
import dev.touchstone.transcript.Request;
import dev.touchstone.transcript.TranscriptWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Does the everyday jobs once, on the script that it is given, so that the launcher can archive the
 * classes they load.
 */
public final class Training {
  private Training() {}

  public static void main(String[] arguments) {
    String script = arguments[0];
    Main.start(
        () -> {
          run(requests(Path.of(script)), "pipe");
          for (String command : List.of("analyze", "run", "check")) {
            run(InputStream.nullInputStream(), command, script);
          }
          // This ends the process, and is itself part of every start.
          Main.main(new String[] {"--version"});
        });
  }

  private static void run(InputStream in, String... arguments) {
    Main.run(in, OutputStream.nullOutputStream(), arguments);
  }

  /** The script has a statement on each line. */
  private static InputStream requests(Path script) {
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    try {
      TranscriptWriter writer = new TranscriptWriter(lines);
      for (String sql : Files.readAllLines(script)) {
        writer.write(Request.of("training", sql));
      }
      writer.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new ByteArrayInputStream(lines.toByteArray());
  }
}
