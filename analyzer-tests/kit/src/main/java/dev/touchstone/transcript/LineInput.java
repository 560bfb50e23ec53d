package dev.touchstone.transcript;

import java.io.IOException;
import java.io.InputStream;

/** Shows a stream one line at a time, so that a line of any length needs no more than a buffer. */
final class LineInput extends InputStream {
  private final InputStream source;
  private final byte[] buffer = new byte[1 << 16];
  private int position;
  private int limit;

  /** No line ends between the position and this. */
  private int scanned;

  private boolean inLine;
  private int line = 1;

  LineInput(InputStream source) {
    this.source = source;
  }

  /** Whether another line that is not blank begins, which may mean waiting for it. */
  boolean hasLine() throws IOException {
    while (hasByte()) {
      if (skipBlanks()) {
        return true;
      }
    }
    return false;
  }

  /** Whether such a line has arrived whole, so that reading it cannot block. */
  boolean isLineWaiting() {
    return skipBlanks() && endOfLine(limit) < limit;
  }

  /** The number of the line that {@link #hasLine} found, from 1. */
  int line() {
    return line;
  }

  /** Says whether anything else has arrived. */
  private boolean skipBlanks() {
    while (position < limit && " \t\r\n".indexOf(buffer[position]) >= 0) {
      line += buffer[position++] == '\n' ? 1 : 0;
    }
    return position < limit;
  }

  private boolean hasByte() throws IOException {
    return position < limit || fill();
  }

  void openLine() {
    inLine = true;
  }

  /** Drops what is left of the open line. */
  void closeLine() throws IOException {
    while (inLine && hasByte()) {
      advanceTo(endOfLine(limit));
    }
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    if (!inLine || !hasByte()) {
      return -1;
    }
    int end = endOfLine(Math.min(limit, position + length));
    int count = end - position;
    System.arraycopy(buffer, position, target, offset, count);
    advanceTo(end);
    return count == 0 && !inLine ? -1 : count;
  }

  private int endOfLine(int bound) {
    int end = Math.max(position, scanned);
    while (end < bound && buffer[end] != '\n') {
      end++;
    }
    scanned = end;
    return Math.min(end, bound);
  }

  private void advanceTo(int end) {
    inLine = end == limit || buffer[end] != '\n';
    position = inLine ? end : end + 1;
    line += inLine ? 0 : 1;
  }

  private boolean fill() throws IOException {
    position = 0;
    scanned = 0;
    limit = Math.max(0, source.read(buffer));
    return limit > 0;
  }
}
