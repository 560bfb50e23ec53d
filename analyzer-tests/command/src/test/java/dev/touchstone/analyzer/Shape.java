package dev.touchstone.analyzer;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Very long and very deep statements, by size. */
public enum Shape {
  CTE_CHAIN(n -> chain(n, "SELECT abs(a) + 1 AS a, b FROM %1$s")),
  CTE_DIAMOND(n -> chain(n, "SELECT l.a, r.b FROM %1$s l JOIN %1$s r ON l.a = r.a")),
  NESTED_WITH(n -> nest(n, "WITH c AS (SELECT 1 AS a) SELECT * FROM (", "SELECT * FROM c")),
  NESTED_SELECT(n -> nest(n, "SELECT abs(a) + 1L AS a, b FROM (", "SELECT * FROM t")),
  NESTED_EXISTS(n -> nest(n, "SELECT a FROM t WHERE EXISTS (", "SELECT 1")),
  WIDE_SELECT(
      n ->
          "SELECT "
              + join(n, ", ", i -> "x" + i + " + 1")
              + " FROM (SELECT "
              + join(n, ", ", i -> "a + " + i + " AS x" + i)
              + " FROM t)"),
  JOIN_CHAIN(
      n ->
          "SELECT t0.a FROM t t0"
              + join(n, "", i -> " JOIN t t" + (i + 1) + " ON t" + (i + 1) + ".a = t" + i + ".b")),
  UNION_CHAIN(n -> join(n, " UNION ALL ", i -> "SELECT a + " + i + ", b FROM t")),
  OR_CHAIN(n -> "SELECT a FROM t WHERE " + join(n, " OR ", i -> "a = " + i)),
  IN_LIST(n -> "SELECT a FROM t WHERE a IN (" + join(n, ", ", i -> i + "L") + ")"),
  OUTER_AGGREGATES(
      n ->
          "SELECT a FROM t GROUP BY a HAVING "
              + join(
                  n,
                  " AND ",
                  i -> "EXISTS (SELECT 1 FROM VALUES (1) u(x) WHERE x = max(t.b + " + i + "))"));

  /** The catalog that the statements need. */
  public static final Session SESSION = Session.empty().apply("CREATE TABLE t(a INT, b INT)");

  @SuppressWarnings("ImmutableEnumChecker") // The functions capture nothing.
  private final IntFunction<String> statement;

  Shape(IntFunction<String> statement) {
    this.statement = statement;
  }

  public String ofSize(int size) {
    return statement.apply(size);
  }

  private static String join(int n, String separator, IntFunction<String> item) {
    return IntStream.range(0, n).mapToObj(item).collect(Collectors.joining(separator));
  }

  private static String nest(int n, String opening, String inside) {
    return opening.repeat(n) + inside + ")".repeat(n);
  }

  private static String chain(int n, String step) {
    return "WITH c0 AS (SELECT * FROM t)"
        + join(n, "", i -> ", c" + (i + 1) + " AS (" + step.formatted("c" + i) + ")")
        + " SELECT * FROM c"
        + n;
  }
}
