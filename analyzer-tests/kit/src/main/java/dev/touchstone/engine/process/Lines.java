package dev.touchstone.engine.process;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import org.jspecify.annotations.Nullable;

/** The lines of a stream that are not blank. Of a long one, only the start is kept. */
public final class Lines {
  private final InputStream source;
  private final int mostBytes;
  private final byte[] buffer = new byte[1 << 16];
  private int position;
  private int limit;

  public Lines(InputStream source, int mostBytes) {
    this.source = source;
    this.mostBytes = mostBytes;
  }

  /** Waits for a line to end. Null at the end of the stream. */
  public byte @Nullable [] next() throws IOException {
    if (!skipSpace(true)) {
      return null;
    }
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    do {
      int start = position;
      while (position < limit && buffer[position] != '\n') {
        position++;
      }
      line.write(buffer, start, Math.min(position - start, mostBytes - line.size()));
    } while (position == limit && fill());
    return line.toByteArray();
  }

  /** Whether another line has begun. It does not wait. */
  public boolean hasBegun() throws IOException {
    return skipSpace(false);
  }

  private boolean skipSpace(boolean waits) throws IOException {
    while (position < limit || ((waits || source.available() > 0) && fill())) {
      if (!Character.isWhitespace(buffer[position])) {
        return true;
      }
      position++;
    }
    return false;
  }

  private boolean fill() throws IOException {
    if (Thread.currentThread().isInterrupted()) {
      throw new InterruptedIOException();
    }
    position = 0;
    limit = Math.max(0, source.read(buffer));
    return limit > 0;
  }
}
