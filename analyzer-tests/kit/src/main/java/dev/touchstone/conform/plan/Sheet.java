package dev.touchstone.conform.plan;

import dev.touchstone.generate.value.Domain;
import dev.touchstone.generate.value.Form;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table of edge values, named {@code t}, which serves every call on columns of these domains. It
 * is the unit of sharding and of resuming.
 */
public record Sheet(Layout layout, List<Domain> columns) {
  /** How the values are arranged. */
  public enum Layout {
    /** Each row stands alone. */
    ROWS,
    /** Rows form small groups, numbered in the column g. */
    GROUPS,
    /** Thousands of rows, which one statement computes. */
    LARGE
  }

  /**
   * One row.
   *
   * @param unit what fails or differs as a whole: the row's own id, or its group
   */
  public record Row(int id, int unit, List<String> values) {}

  private static final int LARGE_ROWS = 9000;
  private static final int MIXED_ROWS = 48;

  public String name() {
    return layout.name().toLowerCase(Locale.ROOT)
        + columns.stream().map(Domain::name).collect(Collectors.joining(", ", "(", ")"));
  }

  /** The column that tells units apart. */
  public String unitColumn() {
    return layout == Layout.ROWS ? "id" : "g";
  }

  /** None for a large sheet, whose rows are not listed. */
  public List<Row> rows() {
    List<List<List<Integer>>> units =
        switch (layout) {
          case ROWS -> combinations().stream().map(List::of).toList();
          case GROUPS -> groups();
          case LARGE -> List.of();
        };
    List<Row> rows = new ArrayList<>();
    for (int unit = 0; unit < units.size(); unit++) {
      for (List<Integer> indexes : units.get(unit)) {
        rows.add(
            new Row(
                rows.size(),
                unit,
                IntStream.range(0, columns.size())
                    .mapToObj(i -> columns.get(i).literal(indexes.get(i)))
                    .toList()));
      }
    }
    return rows;
  }

  /**
   * Each value beside ordinary ones and beside itself; then all telling pairs, or for more columns
   * a sample of mixes.
   */
  private Set<List<Integer>> combinations() {
    Set<List<Integer>> rows = new LinkedHashSet<>();
    int longest = columns.stream().mapToInt(Domain::size).max().orElse(1);
    for (int index = 0; index < longest; index++) {
      int value = index;
      for (int varied = 0; varied < columns.size(); varied++) {
        int column = varied;
        for (int other = 0;
            other < (columns.size() > Domain.ORDINARY ? 1 : 2)
                && value < columns.get(column).size();
            other++) {
          int ordinary = other;
          rows.add(row(i -> i == column ? value : ordinary));
        }
      }
      rows.add(row(i -> value));
    }
    if (columns.size() == 2) {
      for (int first : telling(0)) {
        telling(1).forEach(second -> rows.add(row(i -> i == 0 ? first : second)));
      }
    } else if (columns.size() > 2) {
      Random random = new Random(name().hashCode());
      for (int i = 0; i < MIXED_ROWS; i++) {
        rows.add(
            row(
                column ->
                    random.nextInt(
                        random.nextBoolean() ? Domain.ORDINARY : columns.get(column).size())));
      }
    }
    return rows;
  }

  private List<Integer> telling(int column) {
    int size = columns.get(column).size();
    return IntStream.range(0, size)
        .filter(i -> i < Domain.TELLING || i == size - 1)
        .boxed()
        .toList();
  }

  /**
   * Ordinary values, NULLs alone and first, and each telling value alone, twice, and beside its
   * neighbours.
   */
  private List<List<List<Integer>>> groups() {
    int none = columns.isEmpty() ? 0 : columns.get(0).size() - 1;
    List<List<Integer>> groups =
        new ArrayList<>(
            List.of(
                List.of(0, 1, 2),
                List.of(0),
                List.of(none, none),
                List.of(none, 1, none, 0, 1, 2, none)));
    for (int i = Domain.ORDINARY; i < Math.min(none, Domain.TELLING); i++) {
      groups.addAll(List.of(List.of(i, i), List.of(0, i, i + 1), List.of(i + 1, i)));
    }
    if (none > Domain.TELLING) {
      groups.add(IntStream.range(Domain.TELLING, none).boxed().toList());
    }
    return groups.stream()
        .map(
            group ->
                group.stream()
                    .map(index -> row(i -> i == 0 ? index : (index + i) % Domain.TELLING))
                    .toList())
        .toList();
  }

  private List<Integer> row(IntUnaryOperator index) {
    return IntStream.range(0, columns.size())
        .map(i -> index.applyAsInt(i) % columns.get(i).size())
        .boxed()
        .toList();
  }

  /**
   * The command that makes the table.
   *
   * @param keys which of id and g it has
   */
  public String create(List<String> keys) {
    Stream<String> own =
        IntStream.range(0, columns.size())
            .mapToObj(i -> Form.column(i) + " " + columns.get(i).type().sql());
    return Stream.concat(keys.stream().map(key -> key + " INT"), own)
        .collect(Collectors.joining(", ", "CREATE TABLE t (", ") USING parquet"));
  }

  public List<String> keys() {
    return layout == Layout.ROWS ? List.of("id") : List.of("id", "g");
  }

  /** The command that fills the table. A large sheet ignores the rows, and has both keys. */
  public String insert(List<String> keys, List<Row> rows) {
    if (layout == Layout.LARGE) {
      Domain domain = columns.get(0);
      String branches =
          telling(0).stream()
              .map(i -> " WHEN " + Math.min(i, Domain.TELLING) + " THEN " + domain.literal(i))
              .collect(Collectors.joining());
      return "INSERT INTO t SELECT id, id DIV 100, CASE id % "
          + (Domain.TELLING + 1)
          + branches
          + " END FROM range("
          + LARGE_ROWS
          + ")";
    }
    return rows.stream()
        .map(
            row ->
                Stream.concat(
                        keys.stream()
                            .map(key -> String.valueOf(key.equals("id") ? row.id() : row.unit())),
                        row.values().stream())
                    .collect(Collectors.joining(", ", "(", ")")))
        .collect(Collectors.joining(", ", "INSERT INTO t VALUES ", ""));
  }
}
