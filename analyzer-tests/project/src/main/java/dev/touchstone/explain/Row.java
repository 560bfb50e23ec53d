package dev.touchstone.explain;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;

/**
 * One line of the difference between two outlines.
 *
 * @param mark {@link #KEPT}, {@link #REMOVED} or {@link #ADDED}
 */
record Row(char mark, Outline.Line line) {
  static final char KEPT = ' ';
  static final char REMOVED = '-';
  static final char ADDED = '+';

  private static final int MOST_LINES = 2_000;

  /** All lines of both. One that only moves deeper, under a new operator, counts as kept. */
  static List<Row> diff(List<Outline.Line> before, List<Outline.Line> after) {
    List<Row> rows = new ArrayList<>();
    if (before.size() + after.size() > MOST_LINES) {
      // The search is quadratic in the lines that differ, so only the common ends are kept.
      int most = Math.min(before.size(), after.size());
      int top = 0;
      while (top < most && before.get(top).text().equals(after.get(top).text())) {
        top++;
      }
      int bottom = 0;
      while (top + bottom < most
          && before
              .get(before.size() - 1 - bottom)
              .text()
              .equals(after.get(after.size() - 1 - bottom).text())) {
        bottom++;
      }
      add(rows, KEPT, after.subList(0, top));
      add(rows, REMOVED, before.subList(top, before.size() - bottom));
      add(rows, ADDED, after.subList(top, after.size() - bottom));
      add(rows, KEPT, after.subList(after.size() - bottom, after.size()));
      return rows;
    }
    int done = 0;
    for (AbstractDelta<String> delta : DiffUtils.diff(texts(before), texts(after)).getDeltas()) {
      int removedFrom = delta.getSource().getPosition();
      int addedFrom = delta.getTarget().getPosition();
      add(rows, KEPT, after.subList(done, addedFrom));
      add(rows, REMOVED, before.subList(removedFrom, removedFrom + delta.getSource().size()));
      done = addedFrom + delta.getTarget().size();
      add(rows, ADDED, after.subList(addedFrom, done));
    }
    add(rows, KEPT, after.subList(done, after.size()));
    return rows;
  }

  boolean isChange() {
    return mark != KEPT;
  }

  private static void add(List<Row> rows, char mark, List<Outline.Line> lines) {
    lines.forEach(line -> rows.add(new Row(mark, line)));
  }

  private static List<String> texts(List<Outline.Line> lines) {
    return lines.stream().map(Outline.Line::text).toList();
  }
}
