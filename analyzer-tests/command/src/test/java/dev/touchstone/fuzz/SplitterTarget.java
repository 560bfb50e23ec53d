package dev.touchstone.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.parse.StatementSplitter;
import dev.touchstone.parse.StatementSplitter.Piece;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Any script is cut into pieces that are not empty, and that start where they say. */
public final class SplitterTarget {
  private SplitterTarget() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    String script = new String(input, StandardCharsets.UTF_8);
    List<String> lines = script.lines().toList();
    StatementSplitter splitter = new StatementSplitter(new StringReader(script));
    for (Piece piece = splitter.next(); piece != null; piece = splitter.next()) {
      String line = lines.get(piece.line() - 1);
      int first = line.codePointAt(line.offsetByCodePoints(0, piece.column() - 1));
      assertThat(piece.text()).startsWith(Character.toString(first));
    }
  }
}
