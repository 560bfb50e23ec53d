package dev.touchstone.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays rows out as a table of text. */
public final class Grid {
  /** A longer cell is shown whole, and sticks out: padding every row to it could take gigabytes. */
  private static final int WIDEST = 200;

  private Grid() {}

  /** The heading, a rule, the rows, and their count. */
  public static List<String> lines(List<String> heading, List<List<@Nullable String>> rows) {
    List<List<String>> cells = new ArrayList<>();
    cells.add(heading.stream().map(Grid::shown).toList());
    rows.forEach(row -> cells.add(row.stream().map(Grid::shown).toList()));
    int[] widths = new int[heading.size()];
    for (List<String> row : cells) {
      Arrays.setAll(widths, i -> Math.max(widths[i], Math.min(WIDEST, Cells.width(row.get(i)))));
    }
    List<String> lines = new ArrayList<>(cells.stream().map(row -> line(row, widths)).toList());
    lines.add(1, String.join("-+-", Arrays.stream(widths).mapToObj("-"::repeat).toList()));
    lines.add(rows.size() == 1 ? "(1 row)" : "(" + rows.size() + " rows)");
    return lines;
  }

  private static String shown(@Nullable String cell) {
    return cell == null ? "NULL" : cell.replace("\n", "\\n").replace("\t", "\\t");
  }

  private static String line(List<String> row, int[] widths) {
    List<String> padded = new ArrayList<>();
    for (int i = 0; i < row.size(); i++) {
      padded.add(row.get(i) + " ".repeat(Math.max(0, widths[i] - Cells.width(row.get(i)))));
    }
    return String.join(" | ", padded).stripTrailing();
  }
}
