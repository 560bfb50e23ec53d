package dev.touchstone.lsp;

import dev.touchstone.script.SourceStatement;
import java.util.List;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/**
 * The lines of a file. The protocol counts from 0 in UTF-16 units, and we from 1 in code points.
 */
record Lines(List<String> lines) {
  static Lines of(String text) {
    return new Lines(List.of(text.replaceFirst("^\\uFEFF", "").split("\r\n|\r|\n", -1)));
  }

  Range range(SourceStatement.Position start, SourceStatement.Position end) {
    return new Range(toEditor(start), toEditor(end));
  }

  Position toEditor(SourceStatement.Position place) {
    String line = line(place.line() - 1);
    return new Position(
        place.line() - 1,
        line.offsetByCodePoints(
            0, Math.min(place.column() - 1, line.codePointCount(0, line.length()))));
  }

  SourceStatement.Position fromEditor(Position place) {
    String before = before(place);
    return new SourceStatement.Position(
        place.getLine() + 1, before.codePointCount(0, before.length()) + 1);
  }

  /** What stands before a place on its line. */
  String before(Position place) {
    String line = line(place.getLine());
    return line.substring(0, Math.max(0, Math.min(place.getCharacter(), line.length())));
  }

  String text() {
    return String.join("\n", lines);
  }

  /** Into {@link #text}. */
  int offsetOf(Position place) {
    int line = Math.max(0, Math.min(place.getLine(), lines.size() - 1));
    return lines.subList(0, line).stream().mapToInt(each -> each.length() + 1).sum()
        + before(place).length();
  }

  private String line(int index) {
    return index >= 0 && index < lines.size() ? lines.get(index) : "";
  }
}
