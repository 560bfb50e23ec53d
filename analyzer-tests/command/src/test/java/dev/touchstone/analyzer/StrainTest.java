package dev.touchstone.analyzer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.type.StructField;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Statements that would cost far more than their size, and what keeps them from it. */
class StrainTest {
  private static final Session WIDE =
      Session.empty()
          .apply("CREATE TABLE w(" + each(2000, ", ", i -> "column_" + i + " INT") + ")");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "named_struct('l', x, 'r', x) AS x",
        "array(struct(x, x)) AS x",
        "*, *",
        "concat(*, *)"
      })
  void whatDoublesAtEachStepMeetsALimit(String step) {
    String sql =
        "WITH c0 AS (SELECT 1 AS x)"
            + each(40, "", i -> ", c" + (i + 1) + " AS (SELECT " + step + " FROM c" + i + ")")
            + " SELECT 1 FROM c40";
    assertThat(rejected(sql).error().condition()).isEqualTo("LIMIT_EXCEEDED");
  }

  @Test
  void manyStarsMeetALimitBeforeTheyAreListed() {
    assertThat(rejected("SELECT " + each(100_000, ", ", i -> "*") + " FROM w").error().condition())
        .isEqualTo("LIMIT_EXCEEDED");
  }

  @Test
  void everyTypoIsReportedAndTheFirstOnesHaveSuggestions() {
    Outcome.Rejected outcome =
        rejected("SELECT " + each(2000, ", ", i -> "colunm_" + i) + " FROM w");
    assertThat(outcome.error().suggestions()).startsWith("column_0");
    assertThat(outcome.others()).hasSize(1999);
    assertThat(outcome.others().get(99).suggestions()).startsWith("column_100");
    assertThat(outcome.others().get(1998).suggestions()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "JOIN, false, false",
    "LEFT JOIN, false, true",
    "RIGHT JOIN, true, false",
    "FULL JOIN, true, true"
  })
  void aLongChainOfJoinsPadsAsAShortOneDoes(String join, boolean padsFirst, boolean padsLast) {
    String sql =
        "WITH c AS (SELECT 1 AS a, 2 AS b) SELECT t0.a, T3000.B FROM c t0"
            + each(
                3000,
                "",
                i -> " " + join + " c t" + (i + 1) + " ON t" + (i + 1) + ".a = T" + i + ".b");
    assertThat(
            ((Outcome.Resolved) WIDE.analyze(sql))
                .schema()
                .fields()
                .collect(StructField::nullable)
                .castToList())
        .containsExactly(padsFirst, padsLast);
  }

  @Test
  void aNameThatTwoTablesOfALongChainHaveIsAmbiguous() {
    assertThat(
            rejected("SELECT 1 FROM w x JOIN w y JOIN w X JOIN w z ON x.column_5 = 1")
                .error()
                .condition())
        .isEqualTo("AMBIGUOUS_REFERENCE");
  }

  @ParameterizedTest
  @CsvSource({"sales_fcat_1234, sales_fact_1234", "slaes_fcat_1234, sales_fact_1234"})
  void aLargeCatalogStillSuggestsTheNearestTable(String written, String meant) {
    Session session = Session.empty();
    for (int i = 0; i < 1500; i++) {
      session = session.apply("CREATE TABLE sales_fact_" + i + "(a INT)");
    }
    assertThat(
            ((Outcome.Rejected) session.analyze("SELECT a FROM " + written)).error().suggestions())
        .startsWith(meant);
  }

  @Test
  void aLongPathOfFieldsIsTypedOnce() {
    String sql =
        "SELECT "
            + "named_struct('f', ".repeat(200)
            + "1"
            + ")".repeat(200)
            + ".f".repeat(200)
            + " AS x";
    assertThat(((Outcome.Resolved) WIDE.analyze(sql)).schema().catalogString())
        .isEqualTo("struct<x:int>");
  }

  private static Outcome.Rejected rejected(String sql) {
    return (Outcome.Rejected) WIDE.analyze(sql);
  }

  private static String each(int count, String between, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(between));
  }
}
