package dev.touchstone.print.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.cases.RecordedSql;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.parse.Parser;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.syntax.EmbeddedQuery;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Origin;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlPrinterTest {
  /** Each of these is as the printer writes it, so it must come back letter for letter. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT (a + b) * c - (d - e), -(1), -1, -(-a), ~a, a || b, a DIV 2 << 1",
        "SELECT a AND b AND c, a AND (b AND c), (a OR b) AND NOT c, (a IS NULL) = (b NOT IN (1, 2))",
        "SELECT 1Y, 2S, 3L, 0.50, 5BD, 1.0E0, 2.5F, 'it''s \\\\ \\u000A \\u0024{x}', X'0A', NULL, true",
        "SELECT DATE '2020-01-02', TIMESTAMP '2020-01-02 03:04:05', INTERVAL '1-2' YEAR TO MONTH",
        "SELECT `select`, `a b`.`c``d`, t.* EXCEPT (a), f(x -> x, (x, y) -> y, n => 1)[0] AS `from`",
        "SELECT extract(year FROM d), timestampadd(DAY, 1, d), TRY_CAST(a AS ARRAY<INT>), s LIKE 'a' ESCAPE '#'",
        "SELECT max(DISTINCT a) FILTER (WHERE b) OVER (PARTITION BY c ORDER BY d DESC NULLS FIRST ROWS BETWEEN 1 PRECEDING AND CURRENT ROW)",
        "SELECT /*+ BROADCAST(t), other */ DISTINCT a FROM t WHERE b GROUP BY 1, CUBE(a, (b, c)) HAVING d WINDOW w AS () QUALIFY e",
        "SELECT a IN (SELECT ALL -1), (SELECT ALL a, b), (a, b) IN (FROM VALUES (1, 2)), EXISTS (TABLE t)",
        "WITH RECURSIVE r(n) MAX RECURSION LEVEL 3 AS (VALUES (1)) (TABLE r UNION TABLE s) INTERSECT ALL TABLE t ORDER BY 1 LIMIT 2 OFFSET 3",
        "SELECT * FROM t AS x(a) LEFT ANTI JOIN (u NATURAL FULL JOIN v) USING (a) JOIN LATERAL (TABLE w) AS y CLUSTER BY 1",
        "SELECT * FROM t TABLESAMPLE (7 PERCENT) REPEATABLE (1) JOIN (u AS x) TABLESAMPLE (2 ROWS) LATERAL VIEW OUTER explode(a) e AS f",
        "SELECT * FROM range(3) AS r(n) PIVOT (sum(a) AS s FOR (b, c) IN ((1, 2) AS x)) UNPIVOT INCLUDE NULLS ((v, w) FOR n IN ((a, b) AS y))",
        "SELECT 1 UNION (FROM t AS x)",
        "TABLE t |> SET a = b + 1 |> WHERE a |> SELECT DISTINCT a |> JOIN u |> AGGREGATE GROUP BY 1",
        "((SELECT 1) |> ORDER BY 1) |> LIMIT 2",
        "SELECT IDENTIFIER('a' || b) FROM t TIMESTAMP AS OF '2020' AS x JOIN UNNEST(a) WITH ORDINALITY AS u(v) EXACT NEAREST 2 BY DISTANCE v",
        "SELECT * FROM t JOIN (VALUES (1) AS x(a) JOIN u)"
      })
  void printsWhatItRead(String sql) {
    assertThat(SqlPrinter.print(parse(sql))).isEqualTo(sql);
  }

  @Test
  void everyRecordedQueryParsesBackToTheSameTree() throws IOException {
    List<Plan> queries =
        RecordedSql.all().stream()
            .flatMap(sql -> QueryTree.parse(sql).stream())
            .map(QueryTree::root)
            .toList();
    assertThat(queries)
        .hasSizeGreaterThan(100)
        .allSatisfy(query -> assertThat(parse(SqlPrinter.print(query))).isEqualTo(query));
  }

  @Test
  void writesATreeThatWasCutAsSqlThatMeansTheSame() {
    Plan filter = parse("SELECT a FROM t WHERE b").children().getFirst();
    Plan join = Join.of(filter, filter, JoinType.CROSS, Optional.empty(), Origin.NONE);
    assertThat(EmbeddedQuery.in("SELECT 1").orElseThrow().with(new QueryTree(join)))
        .contains("FROM (SELECT * FROM t WHERE b) CROSS JOIN (SELECT * FROM t WHERE b)");
  }

  @Test
  void refusesAnAnalyzedTree() {
    Plan analyzed = ((Outcome.Resolved) Session.empty().analyze("VALUES (1)")).plan();
    assertThatThrownBy(() -> SqlPrinter.print(analyzed))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("LocalRelation");
  }

  private static Plan parse(String sql) {
    return Parser.parse(sql, Settings.of(Dialect.LATEST)).queries().getOnly();
  }
}
