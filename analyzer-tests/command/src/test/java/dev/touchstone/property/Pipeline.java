package dev.touchstone.property;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * A generated project: a table of rows, then statements that each write a table or a view from
 * earlier ones.
 */
record Pipeline(List<String> statements, List<String> tables) {
  static final List<String> COLUMNS = List.of("a", "b", "c");

  private record Relation(String name, List<String> columns) {}

  static Pipeline of(long seed) {
    Random random = new Random(seed);
    List<Relation> relations = new ArrayList<>(List.of(new Relation("source", COLUMNS)));
    List<String> statements = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      Relation query = query(random, among(random, relations), among(random, relations));
      String name = "r" + i;
      String declared =
          "CREATE TABLE "
              + name
              + "("
              + String.join(" BIGINT, ", query.columns())
              + " BIGINT) USING parquet;\n";
      statements.add(
          among(
                  random,
                  List.of(
                      "CREATE TABLE " + name + " AS ",
                      "CREATE VIEW " + name + " AS ",
                      declared + "INSERT INTO " + name + " "))
              + query.name());
      relations.add(new Relation(name, query.columns()));
    }
    return new Pipeline(statements, relations.stream().skip(1).map(Relation::name).toList());
  }

  /**
   * The query's text stands for its name. No name can fall back on an alias once its column is
   * gone.
   */
  private static Relation query(Random random, Relation l, Relation r) {
    String x = among(random, l.columns());
    String y = among(random, l.columns());
    String z = among(random, r.columns());
    List<String> two = List.of("a", "k");
    return among(
        random,
        List.of(
            new Relation("SELECT * FROM %s".formatted(l.name()), l.columns()),
            new Relation("SELECT * FROM %s WHERE %s > 1".formatted(l.name(), x), l.columns()),
            new Relation(
                "SELECT l.%s + 1 AS a, l.%s AS k FROM %s l".formatted(x, y, l.name()), two),
            new Relation(
                "SELECT sum(%s) AS a, l.%s AS k FROM %s l GROUP BY 2".formatted(x, y, l.name()),
                two),
            new Relation("SELECT count(*) AS n FROM %s".formatted(l.name()), List.of("n")),
            new Relation(
                "SELECT l.%s AS a, r.%s AS k FROM %s l LEFT JOIN %s r ON l.%s = r.%s"
                    .formatted(x, z, l.name(), r.name(), y, z),
                two),
            new Relation(
                "SELECT p AS b FROM (SELECT %s AS p, %s AS unused FROM %s)"
                    .formatted(x, y, l.name()),
                List.of("b")),
            new Relation(
                "WITH w AS (SELECT * FROM %s) SELECT if(%s > 1, %s, 0) AS c FROM w"
                    .formatted(l.name(), x, y),
                List.of("c")),
            new Relation(
                "SELECT %s AS b FROM %s UNION ALL SELECT %s FROM %s"
                    .formatted(x, l.name(), z, r.name()),
                List.of("b")),
            new Relation(
                "SELECT %s AS c FROM %s l WHERE EXISTS (SELECT 1 FROM %s r WHERE r.%s < l.%s)"
                    .formatted(x, l.name(), r.name(), z, y),
                List.of("c")),
            new Relation(
                "SELECT rank() OVER (ORDER BY %s) AS a, l.%s AS k FROM %s l"
                    .formatted(x, y, l.name()),
                two)));
  }

  /** The source table, whose other columns are as ever. */
  static String source(List<String> columns, String changed, int shift) {
    String values =
        columns.stream()
            .map(
                name ->
                    "id * %d %% 4".formatted(COLUMNS.indexOf(name) + 1)
                        + (name.equals(changed) ? " * " + shift + " + " + shift : "")
                        + " AS "
                        + name)
            .collect(Collectors.joining(", "));
    return "CREATE TABLE source AS SELECT " + values + " FROM range(5)";
  }

  private static <T> T among(Random random, List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
