package dev.touchstone.conform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchstone.compare.Sides;
import dev.touchstone.conform.result.Discovery;
import dev.touchstone.conform.result.Journal;
import dev.touchstone.conform.result.Results;
import dev.touchstone.conform.result.Status;
import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.engine.SupervisedEngine;
import dev.touchstone.fuzz.Shard;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Failure;
import dev.touchstone.transcript.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConformanceTest {
  @TempDir Path folder;

  @Test
  void aSoundEngineAgreesInFewQueries() throws IOException {
    Engine sound = Engines.touchstone();
    List<String> asked = new ArrayList<>();
    Results results =
        Runs.of(
            folder,
            request -> {
              asked.add(request.sql());
              return sound.answer(request);
            },
            "substring",
            "upper",
            "concat",
            "binary",
            "ansi");
    assertThat(results.checks())
        .hasSizeGreaterThan(3 * asked.size() / 2)
        .allMatch(check -> check.status() == Status.AGREES);
    assertThat(results.functions())
        .containsEntry("substring", Status.AGREES)
        .containsEntry("abs", Status.SKIPPED);
  }

  @Test
  void aWrongValueOnOneEdgeIsReducedToItsRow() throws IOException {
    Results results =
        Runs.of(folder, Runs.rewriting("abs(a)", "if(a < 0, -a, a)"), "abs", "sign", "double");
    assertThat(results.findings())
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.gravity()).isEqualTo(Discovery.Gravity.WRONG_VALUE);
              assertThat(finding.script())
                  .contains(
                      "CREATE TABLE t (a DOUBLE) USING parquet;\nINSERT INTO t VALUES (-0.0D);\nSELECT abs(a) FROM t;");
            });
    assertThat(results.functions()).containsEntry("sign", Status.AGREES);
  }

  @Test
  void aRowThatFailsHidesNoOther() throws IOException {
    Results results =
        Runs.of(
            folder,
            Runs.rewriting(
                "bit_count(a)", "if(a = 0, raise_error('no'), bit_count(a) + int(a = 1250))"),
            "bit_count",
            "bigint");
    assertThat(results.findings())
        .extracting(Discovery::gravity)
        .containsExactly(Discovery.Gravity.WRONG_VALUE, Discovery.Gravity.NEEDLESS_ERROR);
    assertThat(results.findings().get(1).script()).contains("VALUES (0L);");
  }

  @Test
  void anErrorThatIsNotRaisedIsFound() throws IOException {
    Results results =
        Runs.of(folder, Runs.rewriting("(a + b)", "try_add(a, b)"), "+", "tinyint", "ansi");
    assertThat(results.findings())
        .extracting(Discovery::gravity)
        .contains(Discovery.Gravity.MISSING_ERROR);
  }

  @Test
  void whatFallsBackIsNotCoveredAndTakesNothingWithIt() throws IOException {
    Engine faulty = Runs.rewriting("sign(a)", "1.0D");
    Engine plugin =
        request -> {
          Answer answer = faulty.answer(request);
          return answer instanceof Answer.Resolved resolved && request.sql().contains("cbrt")
              ? new Answer.Resolved(resolved.schema(), null, resolved.evaluation(), null, "Project")
              : answer;
        };
    Results results = Runs.of(folder, plugin, "abs", "cbrt", "sign", "double");
    assertThat(results.functions())
        .containsEntry("abs", Status.AGREES)
        .containsEntry("cbrt", Status.FELL_BACK)
        .containsEntry("sign", Status.DIFFERS);
  }

  @Test
  void whatPlainSparkDoesTooIsNoFinding() throws IOException {
    Sides sides =
        new Sides(
            Engines.touchstone(), Runs.rewriting("abs(a)", "a"), Runs.rewriting("abs(a)", "a"));
    Results results = Runs.of(folder, sides, Shard.WHOLE, () -> {}, "abs", "double");
    assertThat(results.findings()).isEmpty();
    assertThat(results.checks())
        .allMatch(check -> check.detail().startsWith(Examination.OVERRULED));
  }

  @Test
  void aValueThatIsNotStoredIsBlamedOnNoFunction() throws IOException {
    Engine sound = Engines.touchstone();
    Engine lossy =
        request ->
            request.sql().contains("INSERT") && request.sql().contains("'NaN'")
                ? new Answer.Rejected(Failure.of("", "no NaN"))
                : sound.answer(
                    new Request(
                        request.script(),
                        request.sql().replace("4.9E-324D", "0D"),
                        request.run(),
                        false));
    Results results = Runs.of(folder, lossy, "sign", "scan", "double");
    assertThat(results.findings())
        .isNotEmpty()
        .allMatch(finding -> finding.subject().equals("scan"));
    assertThat(results.functions()).containsEntry("sign", Status.AGREES);
  }

  @Test
  void aRunThatIsCutOffGoesOnAndShardsAddUpToIt() throws IOException {
    Results whole =
        Runs.of(folder.resolve("whole"), Runs.rewriting("abs(a)", "a"), "abs", "integer");
    assertThatThrownBy(
            () ->
                faulty(
                    "cut",
                    Shard.WHOLE,
                    () -> {
                      throw new IllegalStateException("Ctrl-C");
                    }))
        .hasMessage("Ctrl-C");
    Files.writeString(
        folder.resolve("cut").resolve(Journal.FILE), "{\"status\":\"AG", StandardOpenOption.APPEND);
    assertThatIOException()
        .isThrownBy(() -> faulty("cut", new Shard(1, 2), () -> {}))
        .withMessageContaining("unfinished run");
    int[] sheets = {0};
    faulty("cut", Shard.WHOLE, () -> sheets[0]++);
    Results first = faulty("first", new Shard(1, 2), () -> {});
    Results merged = Results.merge(List.of(first, faulty("second", new Shard(2, 2), () -> {})));

    assertThat(sheets[0]).isEqualTo(whole.plannedSheets() - 1);
    assertThat(Journal.read(folder.resolve("cut")).checks()).isEqualTo(whole.checks());
    assertThat(merged.checks()).isEqualTo(whole.checks());
    assertThat(merged.findingNames()).isEqualTo(whole.findingNames());
    assertThat(Results.merge(List.of(first)).isComplete()).isFalse();
  }

  private Results faulty(String name, Shard shard, Runnable afterEachSheet) throws IOException {
    return Runs.of(
        folder.resolve(name),
        new Sides(Engines.touchstone(), Runs.rewriting("abs(a)", "a"), null),
        shard,
        afterEachSheet,
        "abs",
        "integer");
  }

  @Test
  void onlyWhatIsNewOrHasSpreadFailsAgainstABaseline() throws IOException {
    Results before =
        Runs.of(
            folder,
            Runs.rewriting("abs(a)", "if(typeof(a) = 'int', a, abs(a))"),
            "abs",
            "integer",
            "legacy");
    Results spread = Runs.of(folder, Runs.rewriting("abs(a)", "a"), "abs", "integer", "legacy");
    Results mended = Runs.of(folder, Engines.touchstone(), "abs", "integer", "legacy");
    assertThat(before.newSince(before)).isEmpty();
    assertThat(spread.newSince(before)).isNotEmpty();
    assertThat(mended.goneSince(before)).isEqualTo(before.findings()).isNotEmpty();
  }

  @Test
  void aDeathIsFoundWithFewNewStarts() throws IOException {
    int[] starts = {0};
    Engine fragile =
        new SupervisedEngine(
            () -> {
              starts[0]++;
              Engine sound = Engines.touchstone();
              return request -> {
                Answer answer = sound.answer(request);
                if (request.sql().contains("bin(")
                    && AnswerText.of(answer).contains("1".repeat(64))) {
                  throw new IllegalStateException("abort");
                }
                return answer;
              };
            },
            Engines.DEFAULT_TIMEOUT);
    Results results = Runs.of(folder, fragile, "bitwise", "bigint");
    assertThat(results.findings())
        .singleElement()
        .satisfies(
            finding -> assertThat(finding.script()).contains("ENGINE_DEATH", "VALUES (-1L);"));
    assertThat(starts[0]).isLessThanOrEqualTo(5);
  }

  @Test
  void callsThatFailOnlyTogetherAreFound() throws IOException {
    Results results =
        Runs.of(
            folder,
            Runs.rewriting("abs(a), cbrt(a)", "abs(a), raise_error('no')"),
            "abs",
            "cbrt",
            "double",
            "ansi");
    assertThat(results.findings())
        .singleElement()
        .satisfies(
            finding -> assertThat(finding.script()).contains("SELECT id, abs(a), cbrt(a) FROM t;"));
  }
}
