package dev.touchstone.lsp;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the input into messages. LSP4J's own reader leaves the rest of a malformed message unread,
 * and never finds the start of another.
 */
record Frames(InputStream in) {
  private static final Pattern LENGTH = Pattern.compile("(?i)Content-Length: *(\\d{1,9})\\s*$");
  private static final int LONGEST_HEADER = 64;

  /** Null at the end of the input. What is no header with a length is passed over. */
  @Nullable String next() throws IOException {
    StringBuilder line = new StringBuilder();
    int length = -1;
    for (int next = in.read(); next >= 0; next = in.read()) {
      if (next != '\n') {
        line.append((char) next).delete(0, Math.max(0, line.length() - LONGEST_HEADER));
      } else if (line.toString().isBlank() && length >= 0) {
        return new String(in.readNBytes(length), StandardCharsets.UTF_8);
      } else {
        Matcher header = LENGTH.matcher(line);
        length = header.find() ? Integer.parseInt(header.group(1)) : length;
        line.setLength(0);
      }
    }
    return null;
  }
}
