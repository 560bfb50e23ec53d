package dev.touchstone.engine.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Drains a process's standard error, and keeps the start of its last few lines. */
public final class LastWords {
  private static final int MOST_LINES = 8;
  private static final int MOST_BYTES_A_LINE = 2000;
  private static final int MILLISECONDS_TO_END = 1000;

  private final Deque<String> kept = new ConcurrentLinkedDeque<>();
  private final Thread reader;

  public LastWords(InputStream errors) {
    reader = new Thread(() -> read(errors), "engine-errors");
    reader.setDaemon(true);
    reader.start();
  }

  private void read(InputStream errors) {
    try (errors) {
      Lines lines = new Lines(errors, MOST_BYTES_A_LINE);
      for (byte[] line = lines.next(); line != null; line = lines.next()) {
        kept.addLast(new String(line, StandardCharsets.UTF_8).strip());
        if (kept.size() > MOST_LINES) {
          kept.pollFirst();
        }
      }
    } catch (IOException e) {
      // The process is gone, and has said all that it will.
    }
  }

  /** Drops what has been said so far, which will be no part of a later death. */
  public void forget() {
    kept.clear();
  }

  /** Waits a moment for the stream to end. */
  public String text() {
    try {
      reader.join(MILLISECONDS_TO_END);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return String.join("\n", kept);
  }
}
