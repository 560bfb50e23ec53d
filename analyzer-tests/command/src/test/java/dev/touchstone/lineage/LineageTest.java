package dev.touchstone.lineage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.analyzer.Shape;
import dev.touchstone.error.FaultException;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.write.InsertIntoDir;
import dev.touchstone.tree.Origin;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The exact sources of each kind of query: nothing is missing, and nothing is extra. */
class LineageTest {
  private static final Session SESSION =
      Session.empty()
          .apply("CREATE TABLE t(a INT, b INT, c INT, list ARRAY<INT>)")
          .lenient()
          .apply("CREATE TABLE u(x INT, y INT, z INT) USING delta")
          .apply(
              "CREATE TABLE n(s STRUCT<f: INT, g: STRUCT<h: INT, i: INT>>, r ARRAY<STRUCT<f: INT, g: INT>>, j STRING) USING delta")
          .apply("CREATE VIEW v AS SELECT a AS first, b + 1 AS second FROM t WHERE c > 0");

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '"',
      textBlock =
          """
          SELECT a, b + c AS s, 1 AS one FROM t => a: a IDENTITY; s: b TRANSFORMATION c TRANSFORMATION; one:
          SELECT a FROM (SELECT a, b FROM t WHERE c > 0) => a: a IDENTITY; rows: c FILTER
          SELECT a FROM t JOIN u ON b = x ORDER BY y => a: a IDENTITY; rows: b JOIN x JOIN y SORT
          SELECT a, sum(b) FILTER (WHERE c > 0) s FROM t GROUP BY a => a: a IDENTITY; s: b AGGREGATION c FILTER; rows: a GROUP_BY
          SELECT a, max(c) m FROM t GROUP BY ROLLUP(a, b) => a: a IDENTITY; m: c AGGREGATION; rows: a GROUP_BY b GROUP_BY
          SELECT 1 AS one FROM t GROUP BY a HAVING min(b) > 0 => one:; rows: a GROUP_BY b FILTER
          SELECT a FROM (SELECT DISTINCT a, b FROM t) => a: a IDENTITY; rows: a GROUP_BY b GROUP_BY
          SELECT CASE WHEN a > 0 THEN b END k, if(b > 0, c, 0) i FROM t => k: a CONDITIONAL b TRANSFORMATION; i: b CONDITIONAL c TRANSFORMATION
          SELECT sum(a) OVER (PARTITION BY b) s, rank() OVER (ORDER BY c) r FROM t => s: a AGGREGATION b WINDOW; r: c WINDOW
          SELECT a FROM (SELECT a, b FROM t UNION ALL SELECT x, y FROM u) => a: a IDENTITY x IDENTITY
          SELECT a FROM t EXCEPT SELECT x FROM u WHERE y > 0 => a: a IDENTITY; rows: a FILTER x FILTER y FILTER
          SELECT (SELECT max(x) FROM u WHERE y = a) m, b FROM t => m: a FILTER x AGGREGATION y FILTER; b: b IDENTITY
          SELECT a FROM t WHERE EXISTS (SELECT x FROM u WHERE y = b) => a: a IDENTITY; rows: b FILTER y FILTER
          SELECT a FROM t WHERE b IN (SELECT x FROM u) => a: a IDENTITY; rows: b FILTER x FILTER
          SELECT n FROM t, LATERAL (SELECT a + x AS n, y FROM u) => n: a TRANSFORMATION x TRANSFORMATION
          SELECT TRANSFORM(a, b) USING 'cat' AS p FROM t => p: a TRANSFORMATION b TRANSFORMATION
          SELECT y FROM t JOIN u EXACT NEAREST BY DISTANCE a - x => y: y IDENTITY; rows: a JOIN x JOIN
          SELECT a, e FROM t LATERAL VIEW explode(list) AS e => a: a IDENTITY; e: list TRANSFORMATION; rows: list JOIN
          SELECT one FROM u PIVOT (sum(x) FOR y IN (1 AS one)) => one: x AGGREGATION y CONDITIONAL; rows: y GROUP_BY z GROUP_BY
          SELECT n, w FROM u UNPIVOT INCLUDE NULLS (w FOR n IN (x, y)) => n:; w: x IDENTITY y IDENTITY
          SELECT first FROM v => first: a IDENTITY; rows: c FILTER
          WITH k AS (SELECT a, b FROM t), idle AS (SELECT x FROM u WHERE y > 0) SELECT l.a, r.b FROM k l, k r => a: a IDENTITY; b: b IDENTITY
          WITH RECURSIVE r(p, q, w) AS (SELECT a, b, c FROM t UNION ALL SELECT q, p, w FROM r WHERE p > 0) SELECT p FROM r => p: a IDENTITY b IDENTITY; rows: a FILTER b FILTER
          INSERT INTO u (z, x) SELECT a, second FROM t, v => x: b TRANSFORMATION; y:; z: a IDENTITY; rows: c FILTER
          SELECT stack(2, a, b, c) AS (p, q) FROM t => p: a TRANSFORMATION c TRANSFORMATION; q: b TRANSFORMATION
          SELECT posexplode(array(a, b)) FROM t => pos:; col: a TRANSFORMATION b TRANSFORMATION
          SELECT explode(map(a, b)) FROM t => key: a TRANSFORMATION; value: b TRANSFORMATION; rows: a JOIN
          SELECT inline(array(struct(a, b), struct(c AS a, 1 AS b))) FROM t => a: a TRANSFORMATION c TRANSFORMATION; b: b TRANSFORMATION
          SELECT json_tuple(j, 'k', string(s.f)) FROM n => c0: j TRANSFORMATION; c1: j TRANSFORMATION s [f] TRANSFORMATION
          SELECT e.r.f FROM t, n LATERAL VIEW explode(arrays_zip(list, r)) AS e => f: r [f] TRANSFORMATION; rows: r JOIN list JOIN
          SELECT w.a FROM (SELECT struct(a, b) AS w FROM t UNION ALL SELECT struct(x, y) FROM u) => a: a TRANSFORMATION x TRANSFORMATION
          SELECT if(c > 0, struct(a, b), NULL).b AS p, max_by(struct(a, b), c).a AS q FROM t GROUP BY 1 => p: b TRANSFORMATION c CONDITIONAL; q: a AGGREGATION c AGGREGATION; rows: b GROUP_BY c GROUP_BY
          SELECT collect_list(struct(a, b)).b AS p FROM t => p: b AGGREGATION
          SELECT map(a, struct(b, c))[1].c AS p, to_json(struct(a, b)) AS q FROM t => p: a TRANSFORMATION c TRANSFORMATION; q: a TRANSFORMATION b TRANSFORMATION
          SELECT s.g.h + s.f AS p, struct(s.g, s.g.i) AS q, s, r.g FROM n => p: s [f, g.h] TRANSFORMATION; q: s [g] TRANSFORMATION; s: s IDENTITY; g: r [g] TRANSFORMATION
          UPDATE u SET z = x + 1, x = (SELECT max(a) FROM t) WHERE y > 0 => x: a AGGREGATION; z: x TRANSFORMATION; rows: y FILTER
          UPDATE n SET s.f = length(j) => s: j TRANSFORMATION
          DELETE FROM u WHERE y > 0 => rows: y FILTER
          WITH k AS (FROM t) MERGE INTO u USING k ON x = a WHEN MATCHED AND c > 0 THEN DELETE WHEN MATCHED THEN UPDATE SET y = b WHEN NOT MATCHED THEN INSERT (x) VALUES (a) => x: a IDENTITY; y: b IDENTITY c CONDITIONAL; rows: a JOIN c FILTER x JOIN
          INSERT OVERWRITE DIRECTORY '/out' USING csv SELECT a FROM t => a: a IDENTITY
          CREATE TABLE copy AS SELECT y AS kept FROM u => kept: y IDENTITY
          CREATE VIEW renamed(n) AS SELECT first FROM v => n: a IDENTITY; rows: c FILTER
          """)
  void listsExactlyTheSources(String sql, String expected) {
    Lineage lineage = only(sql);
    StringJoiner found = new StringJoiner("; ");
    lineage.columns().forEach(column -> found.add(describe(column.name(), column.sources())));
    if (!lineage.rowSources().isEmpty()) {
      found.add(describe("rows", lineage.rowSources()));
    }
    assertThat(found).hasToString(expected);
  }

  @Test
  void namesATableWhoseRowsAreOnlyCounted() {
    Lineage lineage = only("WITH idle AS (SELECT * FROM t) SELECT count(*) FROM u");
    assertThat(lineage.tables()).containsExactly(List.of("spark_catalog", "default", "u"));
    assertThat(lineage.columns().get(0).sources()).isEmpty();
  }

  @Test
  void givesEachTargetOfAnInsertItsOwn() {
    Outcome outcome =
        SESSION
            .apply("CREATE TABLE p(n INT)")
            .apply("CREATE TABLE q(n INT)")
            .analyze("FROM t INSERT INTO p SELECT a INSERT INTO q SELECT b");
    assertThat(Lineage.of(outcome))
        .map(lineage -> describe(lineage.target().get(2), lineage.columns().get(0).sources()))
        .containsExactly("p: a IDENTITY", "q: b IDENTITY");
  }

  @Test
  void declinesAnOperatorThatItDoesNotKnow() {
    Plan unknown =
        InsertIntoDir.of("/out", Optional.empty(), OneRowRelation.of(Origin.NONE), Origin.NONE);

    assertThatThrownBy(() -> Lineage.of(new Outcome.Resolved(unknown, SESSION)))
        .isInstanceOfSatisfying(
            FaultException.class, e -> assertThat(e.fault().isUnsupported()).isTrue());
  }

  @Test
  void hasNoneWhereNoRowsAreRead() {
    assertThat(Lineage.of(SESSION.analyze("DROP VIEW v"))).isEmpty();
    assertThat(Lineage.of(SESSION.analyze("SELECT missing FROM t"))).isEmpty();
  }

  @Test
  void visitsASharedCteOnceHoweverManyPathsLeadToIt() {
    Lineage lineage = only(Shape.CTE_DIAMOND.ofSize(200));
    assertThat(describe("rows", lineage.rowSources())).isEqualTo("rows: a JOIN");
  }

  private static Lineage only(String sql) {
    Outcome outcome = SESSION.analyze(sql);
    List<Lineage> lineages = Lineage.of(outcome);
    assertThat(lineages).as("%s", outcome).hasSize(1);
    return lineages.get(0);
  }

  private static String describe(String name, List<SourceColumn> sources) {
    StringJoiner text = new StringJoiner(" ").add(name + ":");
    for (SourceColumn source : sources) {
      text.add(source.column() + (source.fields().isEmpty() ? "" : " " + source.fields()));
      source.roles().forEach(role -> text.add(role.name()));
    }
    return text.toString();
  }
}
