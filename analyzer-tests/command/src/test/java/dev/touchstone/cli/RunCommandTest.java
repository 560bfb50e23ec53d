package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The commands that make scripts and carry them out. */
class RunCommandTest {
  @Test
  void printsRowsAsATable() {
    Invocation run =
        Invocation.withInput(
            """
            CREATE TABLE t(k INT, name STRING);
            INSERT INTO t VALUES (100, 'two\\nlines'), (NULL, 'b');
            SELECT * FROM t ORDER BY k;
            """,
            "run");

    assertThat(run.out().lines())
        .containsSequence(
            "k    | name", "-----+-----------", "NULL | b", "100  | two\\nlines", "(2 rows)");
    assertThat(run.status()).isZero();
  }

  @Test
  void goesOnAfterARunTimeError() {
    Invocation run = Invocation.of("run", "-e", "SELECT 1 div 0; SELECT 'after'");

    assertThat(run.out()).containsSubsequence("DIVIDE_BY_ZERO", "after", "(1 row)");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aRunTimeErrorAfterAVariableKeepsItsColumn() {
    Invocation run = Invocation.of("run", "--var", "n=1234567890", "-e", "SELECT ${n}, 1 div 0");

    assertThat(run.out()).startsWith("<-e>:1:14: error: ").doesNotContain("view");
  }

  @Test
  void alignsWideCharacters() {
    assertThat(Invocation.of("run", "-e", "SELECT '名前' AS a, 1 AS b").out().lines())
        .containsSequence("a    | b", "-----+--", "名前 | 1");
  }

  @Test
  void saysWhatItCannotEvaluate() {
    Invocation run = Invocation.of("run", "-e", "SELECT * FROM range(1000000)");

    assertThat(run.out()).contains("250,000 rows");
    assertThat(run.status()).isEqualTo(3);
  }

  @Test
  void generatesAScriptThatRuns() {
    String script = Invocation.of("generate", "--seed", "3", "--count", "130", "--portable").out();

    Invocation run = Invocation.withInput(script, "run");

    assertThat(script.lines()).allMatch(line -> line.endsWith(";"));
    assertThat(run.out().lines().filter(line -> line.matches("\\(\\d+ rows?\\)"))).hasSize(130);
    assertThat(run.status()).isZero();
  }

  @Test
  void refusesANegativeCount() {
    Invocation generate = Invocation.of("generate", "--count", "-1");

    assertThat(generate.err()).contains("--count must not be negative");
    assertThat(generate.status()).isEqualTo(2);
  }
}
