package dev.touchstone.script;

import dev.touchstone.tree.Origin;
import java.util.function.IntFunction;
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
