package dev.touchstone.project.source;

import dev.touchstone.script.SourceStatement;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The whole text of a file, in which an offset has a line and a column. */
final class FileText {
  private final String name;
  private final String text;
  private final int[] lineStarts;

  FileText(String name, String text) {
    this.name = name;
    this.text = text;
    this.lineStarts =
        IntStream.rangeClosed(0, text.length())
            .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
            .toArray();
  }

  String name() {
    return name;
  }

  String text() {
    return text;
  }

  MappedText whole() {
    return slice(0, text.length());
  }

  MappedText slice(int start, int end) {
    return new MappedText(
        this, text.substring(start, end), IntStream.rangeClosed(start, end).toArray());
  }

  SourceStatement.Position positionOf(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found < 0 ? -found - 2 : found;
    return new SourceStatement.Position(
        line + 1, text.codePointCount(lineStarts[line], offset) + 1);
  }

  /** Whether the character takes one column, and the next stands on its line. */
  boolean isPlain(int offset) {
    return offset < text.length()
        && text.charAt(offset) != '\n'
        && !Character.isSurrogate(text.charAt(offset));
  }

  int offsetOf(int line, int column) {
    return text.offsetByCodePoints(lineStarts[line - 1], column - 1);
  }
}
