package dev.touchstone.script;

import dev.touchstone.tree.Origin;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A statement, and where it begins in its file.
 *
 * @param source the file's name as the user gave it
 * @param line from 1
 * @param column in code points, from 1
 * @param places the place of each offset, where the text does not stand in the file as it is
 */
public record SourceStatement(
    String source, String sql, int line, int column, @Nullable IntFunction<Position> places) {
  public SourceStatement(String source, String sql, int line, int column) {
    this(source, sql, line, column, null);
  }

  /** A line and a column of a file, both from 1. */
  public record Position(int line, int column) implements Comparable<Position> {
    @Override
    public int compareTo(Position other) {
      return line == other.line
          ? Integer.compare(column, other.column)
          : Integer.compare(line, other.line);
    }

    @Override
    public String toString() {
      return line + ":" + column;
    }
  }

  /** Where in the file an offset into the statement's text lies. */
  public Position positionOf(int offset) {
    if (places != null) {
      return places.apply(offset);
    }
    Origin origin = new Origin(sql, offset, offset);
    int lineInStatement = origin.line();
    int firstColumn = lineInStatement == 1 ? column : 1;
    return new Position(line + lineInStatement - 1, firstColumn + origin.position());
  }

  /**
   * The same statement, for a caller with many offsets to place: each then costs a search, not a
   * pass over the text.
   */
  public SourceStatement indexed() {
    if (places != null) {
      return this;
    }
    int[] breaks = IntStream.range(0, sql.length()).filter(i -> sql.charAt(i) == '\n').toArray();
    int[] pairs =
        IntStream.range(1, sql.length())
            .filter(i -> Character.isSurrogatePair(sql.charAt(i - 1), sql.charAt(i)))
            .toArray();
    return new SourceStatement(
        source,
        sql,
        line,
        column,
        offset -> {
          int lines = countBefore(breaks, offset);
          int start = lines == 0 ? 0 : breaks[lines - 1] + 1;
          int codePoints =
              offset - start - (countBefore(pairs, offset) - countBefore(pairs, start));
          return new Position(line + lines, (lines == 0 ? column : 1) + codePoints);
        });
  }

  private static int countBefore(int[] offsets, int offset) {
    int found = Arrays.binarySearch(offsets, offset);
    return found < 0 ? -found - 1 : found;
  }

  /** Whether the origin lies in this statement, and not in a view's text or nowhere. */
  public boolean contains(Origin origin) {
    return origin.isKnown() && origin.view() == null && origin.text().equals(sql);
  }

  /** Such as {@code report.sql:12}. */
  public String firstLine() {
    return source + ":" + line;
  }

  /** Such as {@code report.sql:12:1}. */
  public String place() {
    return firstLine() + ":" + column;
  }
}
