package dev.touchstone.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.engine.Engine;
import dev.touchstone.engine.EngineFailure;
import dev.touchstone.engine.Engines;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.transcript.Failure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
  private static final Trial ANY = new Trial(List.of(), "SELECT 1");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          double        | 0.30000000000000004 | 0.3        | agreed
          double        | 1.0E10              | 10000000000 | agreed
          double        | 1.0E-17             | 0.0        | agreed
          double        | 0.3                 | 0.3001     | rows: other double values
          double        | NaN                 | Infinity   | rows: other double values
          float         | 1.1                 | 1.10000002 | agreed
          array<double> | [0.1, 2.0]          | [0.1, 2]   | agreed
          array<double> | [0.1, 2.0]          | [0.1]      | rows: other array values
          decimal(3,2)  | 1.50                | 1.5        | agreed
          bigint        | 9007199254740993    | 9007199254740992 | rows: other bigint values
          string        | 1.50                | 1.5        | rows: other string values
          string        |                     | NULL       | rows: other string values
          """)
  void numbersAreComparedByType(String type, String expected, String actual, String verdict) {
    assertThat(verdict(rows(type, expected), rows(type, actual), Level.ALL)).isEqualTo(verdict);
  }

  @Test
  void rowsAreABag() {
    assertThat(verdict(rows("int", "1", "2", "2"), rows("int", "2", "1", "2"), Level.ALL))
        .isEqualTo("agreed");
    assertThat(verdict(rows("int", "1", "2", "2"), rows("int", "2", "1", "1"), Level.ALL))
        .isEqualTo("rows: other int values");
  }

  @Test
  void onlyTheChosenLevelsCount() {
    assertThat(verdict(rows("int", "1"), rows("bigint", "1"), Level.ALL))
        .isEqualTo("schema: int vs bigint");
    assertThat(verdict(rows("int", "1"), rows("bigint", "1"), Set.of(Level.ROWS)))
        .isEqualTo("agreed");
    assertThat(verdict(rows("int", "1"), rejected("A"), Set.of(Level.ROWS)))
        .isEqualTo("verdict: resolved vs A");
  }

  @Test
  void reproducingADifferenceOfAnalysisRunsNothing() {
    List<Boolean> runs = new ArrayList<>();
    Comparison comparison =
        new Comparison(
            request -> {
              runs.add(request.run());
              return rejected("A");
            });
    Difference difference = (Difference) comparison.compare(ANY);

    assertThat(comparison.reproduce(difference, ANY.withStatement("SELECT 2"))).isPresent();
    assertThat(runs).containsExactly(true, false);
  }

  @Test
  void anyOfTheReferencesFaultsIsAccepted() {
    assertThat(verdict(rejected("A", "B"), rejected("B"), Level.ALL)).isEqualTo("agreed");
    assertThat(verdict(rejected("A", "B"), rejected(""), Level.ALL)).isEqualTo("agreed");
    assertThat(verdict(rejected("A", "B"), rejected("C"), Level.ALL))
        .isEqualTo("condition: A vs C");
  }

  @Test
  void whatOneSideDoesNotSupportIsSkipped() {
    assertThat(verdict(new Answer.Unsupported("MERGE"), rejected("A"), Level.ALL))
        .isEqualTo("reference: MERGE");
    assertThat(verdict(rejected("A"), new Answer.Unsupported("MERGE"), Level.ALL))
        .isEqualTo("engine: MERGE");
  }

  @Test
  void plansAreComparedWithoutTheirIds() {
    Answer expected = plan("Project [a#0]\n+- Range [a#0]");

    assertThat(verdict(expected, plan("Project [a#4]\n+- Range [a#4]"), Level.ALL))
        .isEqualTo("agreed");
    assertThat(
            verdict(expected, plan("Project [a#0]\n+- Filter true\n   +- Range [a#0]"), Level.ALL))
        .isEqualTo("plan: nothing vs Filter");
  }

  @Test
  void aStrandedReferenceHasACauseOfItsOwn() {
    Answer sound =
        plan(
            "WithCTE\n:- CTERelationDef 0\n+- Union\n   :- OneRowRelation\n   +- CTERelationRef 0");
    Answer stranded =
        plan(
            "Union\n:- WithCTE\n:  :- CTERelationDef 0\n:  +- OneRowRelation\n+- CTERelationRef 0");

    assertThat(verdict(sound, stranded, Level.ALL))
        .isEqualTo("plan: a CTE reference outside its definition");
  }

  @Test
  void aFailureDiffersEvenFromARejection() {
    Engine dying =
        request -> {
          throw new EngineFailure(EngineFailure.Kind.DEATH, "exit status 139");
        };

    Judgement judgement =
        new Comparison(request -> rejected("A"), dying, Set.of(Level.VERDICT)).compare(ANY);

    assertThat(((Difference) judgement).script())
        .contains("-- Cause: failure: ENGINE_DEATH", "exit status 139");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT v FROM t ORDER BY k LIMIT 2                          | a c   | agreed
          SELECT v FROM t ORDER BY k LIMIT 2                          | b c   | rows: other string values
          SELECT v FROM t ORDER BY k LIMIT 2                          | a d   | rows: other string values
          SELECT v FROM t ORDER BY k LIMIT 2                          | a     | rows: fewer rows
          SELECT v FROM t ORDER BY k LIMIT 2 OFFSET 2                 | b d   | agreed
          SELECT v FROM t ORDER BY k LIMIT 2 OFFSET 2                 | b c   | rows: other string values
          SELECT v FROM t LIMIT 2                                     | d c   | agreed
          SELECT v FROM t LIMIT 2                                     | d d   | rows: other string values
          SELECT max(v) FROM (SELECT v FROM t ORDER BY k LIMIT 2)     | c     | agreed
          SELECT max(v) FROM (SELECT v FROM t ORDER BY k LIMIT 3)     | b     | rows: other string values
          """)
  void anyChoiceAmongTiesIsAccepted(String query, String cells, String verdict) {
    String sql =
        "WITH t AS (SELECT * FROM VALUES (1, 'a'), (2, 'b'), (2, 'c'), (3, 'd') AS r(k, v)) "
            + query;
    Comparison comparison =
        new Comparison(
            Engines.touchstone(),
            request -> rows("string", cells.split(" ", -1)),
            Set.of(Level.ROWS));

    assertThat(describe(comparison.compare(new Trial(List.of(), sql)))).isEqualTo(verdict);
  }

  @Test
  void aCommandThatOneSideRejectsIsLeftOutOfWhatFollows() {
    Engine touchstone = Engines.touchstone();
    Engine withoutViews =
        request ->
            request.sql().contains("VIEW") ? rejected("NO_VIEWS") : touchstone.answer(request);
    ScriptComparison script = new ScriptComparison(new Comparison(withoutViews), List.of());

    assertThat(
            Stream.of(
                    "CREATE TABLE t(a INT) USING parquet",
                    "CREATE VIEW v AS SELECT 1",
                    "TABLE v",
                    "TABLE t")
                .map(script::next)
                .map(ComparisonTest::describe))
        .containsExactly(
            "agreed",
            "verdict: accepted vs NO_VIEWS",
            "after a command that was left out",
            "agreed");
  }

  private static String verdict(Answer expected, Answer actual, Set<Level> levels) {
    return describe(new Comparison(request -> expected, request -> actual, levels).compare(ANY));
  }

  private static String describe(Judgement judgement) {
    if (judgement instanceof Difference difference) {
      return difference.cause();
    }
    return judgement instanceof Judgement.Skipped skipped ? skipped.reason() : "agreed";
  }

  private static Answer rows(String type, String... cells) {
    return new Answer.Resolved(
        List.of(new Answer.Column("c", type, true)),
        null,
        new Evaluation.Rows(Stream.of(cells).map(Collections::singletonList).toList()));
  }

  private static Answer plan(String text) {
    return new Answer.Resolved(List.of(), text, null);
  }

  private static Answer rejected(String condition, String... others) {
    return new Answer.Rejected(
        new Failure(condition, null, Map.of(), "analysis", null, null, List.of(others)));
  }
}
