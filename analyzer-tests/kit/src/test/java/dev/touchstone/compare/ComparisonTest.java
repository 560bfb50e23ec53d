package dev.touchstone.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.engine.Engine;
import dev.touchstone.engine.EngineFailure;
import dev.touchstone.engine.Engines;
import dev.touchstone.script.Source;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.transcript.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
          double        | 1.0E-17             | 0.0        | rows: other double values
          double        | 2.0E-10             | 0.0        | rows: other double values
          double        | -0.0                | 0.0        | rows: other double values
          double        | 1.0                 | 1.0000000001 | rows: other double values
          float         | 0.0                 | -0.0       | rows: other float values
          array<double> | [-0.0]              | [0.0]      | rows: other array values
          array<int>    | [1, 2]              | [2, 1]     | rows: other array values
          map<int,double>    | {1 -> 1.0, 2 -> 2.0} | {2 -> 2, 1 -> 1} | agreed
          map<int,int>       | {1 -> 1, 2 -> 2}     | {2 -> 1, 1 -> 2} | rows: other map values
          map<int,string>    | {1 -> a, b, 2 -> c}  | {2 -> c, 1 -> a, b} | agreed
          map<int,string>    | {1 -> [, 2 -> c}     | {2 -> c, 1 -> [} | agreed
          array<map<int,int>> | [{1 -> 1, 2 -> 2}]  | [{2 -> 2, 1 -> 1}] | agreed
          struct<s:string,d:double> | {1.0, 1.0}    | {1.0, 1}   | agreed
          struct<s:string,d:double> | {1.0, 1.0}    | {1, 1.0}   | rows: other struct values
          struct<n:bigint,d:float>  | {100000000, 1.0} | {100000001, 1.0} | rows: other struct values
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

  @Test
  void rowsThatWereNotComparedAreSkipped() {
    Answer bare = new Answer.Resolved(List.of(), null, null);
    Answer declined = new Answer.Resolved(List.of(), null, new Evaluation.Unsupported("hash"));

    assertThat(verdict(declined, rows("int", "99"), Level.ALL)).isEqualTo("reference: hash");
    assertThat(verdict(rows("int", "1"), bare, Level.ALL)).isEqualTo("engine: no rows given");
    assertThat(verdict(rows("int", "1"), bare, Set.of(Level.SCHEMA)))
        .isEqualTo("no schema or plan to compare");
    assertThat(verdict(rows("int", "1"), bare, Set.of(Level.VERDICT))).isEqualTo("agreed");
  }

  @Test
  void theGravestLevelIsReportedAndAnEntryExcusesOnlyItsOwn(@TempDir Path folder)
      throws IOException {
    Answer.Resolved wrong = (Answer.Resolved) rows("int", "99");
    Engine engine = request -> new Answer.Resolved(wrong.schema(), "Other", wrong.evaluation());
    Judgement judgement = new Comparison(engine).compare(ANY);

    assertThat(describe(judgement)).isEqualTo("rows: other int values");
    assertThat(unexplained(judgement, "plan: *", folder)).contains("rows: other int values");
    assertThat(unexplained(judgement, "rows: *", folder)).contains("schema: not null vs nullable");
    assertThat(unexplained(judgement, "rows: * | schema: * | plan: *", folder)).isEmpty();
  }

  private static Optional<String> unexplained(Judgement judgement, String cause, Path folder)
      throws IOException {
    Path file =
        Files.writeString(folder.resolve("known"), "version: 1\n\nreason: r\ncause: " + cause);
    return new Tally(KnownDifferences.read(file, "any")).add(judgement).map(Difference::cause);
  }

  @Test
  void aScriptReadsBackWhateverTheEngineSays() throws IOException {
    String words = "\0\u001b[2J\r DROP TABLE t;\u0085\u2028\ud800 /* '\\\n";
    Engine engine = request -> new Answer.Rejected(Failure.of("A" + words, words));

    String script = ((Difference) new Comparison(engine).compare(ANY)).script();

    assertThat(script).matches("[ -~\n]*").contains("\\u001b[2J");
    assertThat(Source.ofText("finding", script).statements())
        .singleElement()
        .satisfies(statement -> assertThat(statement.sql()).endsWith("SELECT 1"));
  }

  @Test
  void aScriptShowsNoSecret() {
    Engine engine =
        request ->
            request.sql().startsWith("SET")
                ? new Answer.Accepted()
                : new Answer.Rejected(
                    Failure.of("", "hunter_two at jdbc:x://h/?password=swordfish"));
    Trial trial = new Trial(List.of("SET my.password=hunter_two"), "SELECT '${my.password}'");

    Difference difference = (Difference) new Comparison(engine).compare(trial);

    assertThat(List.of(difference.cause(), difference.script(), difference.withoutSetUp().script()))
        .allSatisfy(text -> assertThat(text).contains("***").doesNotContain("hunter", "swordfish"));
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

  static String describe(Judgement judgement) {
    if (judgement instanceof Difference difference) {
      return difference.cause();
    }
    return judgement instanceof Judgement.Skipped skipped ? skipped.reason() : "agreed";
  }

  static Answer rows(String type, String... cells) {
    return new Answer.Resolved(
        List.of(new Answer.Column("c", type, true)),
        null,
        new Evaluation.Rows(Stream.of(cells).map(Collections::singletonList).toList()));
  }

  private static Answer plan(String text) {
    return new Answer.Resolved(List.of(), text, new Evaluation.Rows(List.of()));
  }

  private static Answer rejected(String condition, String... others) {
    return new Answer.Rejected(
        new Failure(condition, null, Map.of(), "analysis", null, null, List.of(others)));
  }

  @Test
  void anOpenOrderStaysOpenWhereAnotherReferenceDiffersFromTheEvaluator() {
    Function<String, Engine> giving =
        cell ->
            request ->
                new Answer.Resolved(
                    List.of(new Answer.Column("s", "array<int>", true)),
                    null,
                    new Evaluation.Rows(List.of(List.of(cell))));
    Trial trial = new Trial(List.of(), "SELECT collect_set(col1) FROM VALUES (1), (2)");

    assertThat(
            new Comparison(giving.apply("[3, 4]"), giving.apply("[4, 3]"), Level.ALL)
                .compare(trial))
        .isInstanceOf(Judgement.Skipped.class);
  }
}
