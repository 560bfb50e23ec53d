package dev.touchstone.explain;

import static dev.touchstone.error.Condition.AMBIGUOUS_REFERENCE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Session;
import dev.touchstone.script.SourceStatement;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingsTest {
  private static final Session CATALOG =
      Session.empty()
          .lenient()
          .apply("CREATE FUNCTION upper(n INT) RETURNS INT RETURN n")
          .apply("CREATE TABLE t(a INT, b INT, c CHAR(3), s STRUCT<x: INT>)")
          .apply("CREATE TABLE u(a INT)")
          .apply("CREATE VIEW v AS SELECT a AS e FROM u")
          .apply("CREATE TEMPORARY VIEW u AS SELECT 1 AS a");

  /** A ^ stands before the name that is asked about. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT ^a FROM t | a is the column a of the table t.
          SELECT ^c FROM t | c is the column c of the table t.
          SELECT ^o.a FROM t o | o.a is the column a of the table t, through o.
          SELECT ^s.x FROM t | s.x is a part of the column s of the table t.
          SELECT ^e FROM v | e is the column e of the view v.
          SELECT 1 AS z, ^z FROM t | z is the alias z.
          SELECT a AS b, ^b FROM t | b is the column b of the table t. It shadows the alias b.
          SELECT a AS b FROM t ORDER BY ^b | b is the alias b. It shadows the column b of the table t.
          SELECT a + 1 AS k FROM t GROUP BY ^k | k is the alias k.
          SELECT ^a FROM (SELECT a FROM t UNION ALL SELECT 1) q | a is the column a of the Union q.
          SELECT a FROM t UNION ALL SELECT ^b FROM t | b is the column b of the table t.
          SELECT (SELECT ^b) FROM t | b is the column b of the table t, in the enclosing query.
          SELECT (SELECT max(^a) FROM u) FROM t | a is the column a of the view u. It shadows the column a of the table t, in the enclosing query.
          SELECT 1 FROM t WHERE EXISTS (SELECT 1 FROM (SELECT 1 k, 2 b) GROUP BY k HAVING ^b = 1) | b is the column b of the table t, in the enclosing query.
          SELECT transform(array(1), a -> ^a) FROM t | a is the lambda parameter a. It shadows the column a of the table t.
          SELECT * FROM ^u | u is the temporary view u. It shadows the table u.
          WITH t AS (SELECT 1) SELECT * FROM ^t | t is the CTE t. It shadows the table t.
          WITH t AS (SELECT 1) SELECT * FROM ^default.t | default.t is the table t.
          WITH w AS (SELECT 1 n) SELECT ^n FROM w | n is the column n of the CTE w.
          INSERT INTO default.u SELECT ^b FROM t | b is the column b of the table t.
          SELECT '${nothing}', ^b FROM t | b is the column b of the table t.
          SELECT 1 FROM t JOIN u USING (^a) | a is the column a of the table t. It is matched with the column a of the view u.
          SELECT 1 FROM t x FULL JOIN (SELECT 1 a, 2 b FROM t JOIN u USING (a)) y USING (a, ^`B`) | `B` is the column b of the table t, through x. It is matched with the column b of y.
          SELECT 1 FROM t JOIN (TABLE u UNION TABLE u) y USING (^a) | a is the column a of the table t. It is matched with the column a of the Union y.
          SELECT 1 FROM t JOIN u USING (a, ^b) | b binds to nothing. The right side of the join has no column `b`.
          SELECT ^a FROM t FULL JOIN u USING (a) | a is the join key a, from whichever side has it. It shadows the column a of the table t. It shadows the column a of the view u.
          SELECT a, b AS z FROM t ORDER BY ^2 DESC | 2 is the alias z.
          SELECT * FROM t ORDER BY ^2 | 2 is the column b of the table t.
          SELECT a, b FROM t GROUP BY 2, 1 ORDER BY ^1 | 1 is the column a of the table t.
          SELECT count(*), a + 1 AS k FROM t GROUP BY ^2 | 2 is the select item a + 1 AS k.
          SELECT a, b FROM t GROUP BY ROLLUP (1, ^2) | 2 is the select item b.
          SELECT a FROM t ORDER BY ^2 | 2 binds to nothing. ORDER BY 2 is outside the select list, which ends at 1.
          SELECT ^UPPER(c) FROM t | UPPER is the built-in scalar function upper. It shadows the declared function upper(int).
          SELECT ^d.upper(a) FROM t | d.upper is the declared function upper(int).
          SELECT ^mask (c) FROM t | mask is the built-in scalar function mask.
          SELECT ^substr(c) FROM t | substr is the built-in scalar function substr, another name for substring.
          SELECT ^position('a' IN c) FROM t | position is the built-in scalar function locate.
          SELECT ^sum(a) OVER () FROM t | sum is the built-in aggregate function sum.
          SELECT ^rank() OVER (ORDER BY a) FROM t | rank is the built-in window function rank.
          SELECT ^transform(array(1), x -> x) | transform is the built-in scalar function transform.
          SELECT e FROM t LATERAL VIEW ^explode(array(1)) AS e | explode is the built-in generator function explode.
          SELECT * FROM ^range(3) | range is the built-in table function range.
          SELECT ^nothing(a) FROM t | nothing binds to nothing. There is no function `nothing`.
          """)
  void aNameIsExplained(String marked, String expected) {
    Binding binding = bindingAt(marked);
    String sentences =
        Stream.concat(
                Stream.of(binding.sentence()),
                binding.others().stream().map(Binding.Other::sentence))
            .collect(Collectors.joining(" "));
    assertThat(sentences.replace("spark_catalog.default.", "")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WITH w AS (SELECT 1 AS n) SELECT ^n FROM w | 1 AS n
          WITH w(n) AS (SELECT 1) SELECT ^n FROM w | w(n) AS (SELECT 1)
          WITH w AS (SELECT 1) SELECT * FROM (WITH w AS (SELECT 2) SELECT * FROM ^w) | w AS (SELECT 2)
          SELECT ^q.n FROM (SELECT a + b AS n FROM t) q | a + b AS n
          SELECT a, sum(b)+1 FROM t GROUP BY a ORDER BY ^2 | sum(b)+1
          SELECT a + 1 k, sum(b) FROM t GROUP BY ^1 | a + 1 k
          """)
  void aNameLeadsToItsDefinition(String marked, String definition) {
    assertThat(bindingAt(marked).meaning().definition().text()).isEqualTo(definition);
  }

  @Test
  void anAmbiguousNameListsAllThatItFits() {
    Binding binding = bindingAt("SELECT ^a FROM t, u");
    assertThat(binding.fault().condition()).isEqualTo(AMBIGUOUS_REFERENCE);
    assertThat(binding.others())
        .extracting(other -> other.meaning().definition().text())
        .containsExactly("t", "u");
  }

  @Test
  void aCallThatTheTextDoesNotSpellHasNoName() {
    String sql = "SELECT (a, b), c ILIKE 'x' FROM t NATURAL FULL JOIN u";
    assertThat(new Explainer(CATALOG).explain(new SourceStatement("q.sql", sql, 1, 1)).bindings())
        .extracting(binding -> binding.use().text())
        .containsExactly("a", "b", "c", "t", "u");
  }

  @Test
  void aDeclaredFunctionLeadsToItsStatement() {
    Explainer explainer = new Explainer(CATALOG);
    SourceStatement declaration =
        new SourceStatement("q.sql", "CREATE FUNCTION d.F() RETURNS INT RETURN 1", 1, 1);
    SourceStatement declared = explainer.explain(declaration).statement();
    assertThat(explainer.explain(new SourceStatement("q.sql", "SELECT f()", 2, 1)).bindings())
        .extracting(binding -> binding.meaning().definition())
        .containsExactly(Site.ofAll(declared));
  }

  private static Binding bindingAt(String marked) {
    SourceStatement statement = new SourceStatement("q.sql", marked.replace("^", ""), 1, 1);
    return new Explainer(CATALOG)
        .explain(statement).bindings().stream()
            .filter(binding -> binding.use().start() == marked.indexOf('^'))
            .findFirst()
            .orElseThrow();
  }
}
