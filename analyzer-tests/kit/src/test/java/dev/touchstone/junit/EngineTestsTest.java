package dev.touchstone.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.compare.Level;
import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Failure;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.TestAbortedException;

class EngineTestsTest {
  @Test
  void theExampleCompilesAndPasses(@TempDir Path classes) throws Exception {
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-proc:none",
                "-d",
                classes.toString(),
                "../../examples/engines/SqliteEngineTest.java");
    assertThat(status).isZero();

    System.setProperty("examples", "../../examples");
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      Class<?> example = loader.loadClass("example.SqliteEngineTest");
      Object tests =
          example.getMethod("agreesWithSpark").invoke(example.getConstructor().newInstance());

      assertThat(outcomes((Stream<?>) tests))
          .containsExactly(
              "passed",
              "passed",
              "passed",
              "passed",
              "passed",
              "passed",
              "aborted: SQLite divides whole numbers without a fraction.");
    } finally {
      System.clearProperty("examples");
    }
  }

  @Test
  void aDifferenceFailsWithItsReducedScript() {

    List<String> outcomes =
        outcomes(EngineTests.of(withoutUnions()).comparing(Level.VERDICT).generated(1, 30));

    assertThat(outcomes)
        .contains("passed")
        .anyMatch(outcome -> outcome.contains("-- Cause: verdict: resolved vs NO_UNION"));
  }

  @Test
  void aKnownDifferenceInAScriptIsAborted(@TempDir Path folder) throws IOException {
    Path script = Files.writeString(folder.resolve("a.sql"), "SELECT 1; SELECT 1 UNION SELECT 2");
    Path known =
        Files.writeString(
            folder.resolve("a.known"), "version: 1\n\ncause: * vs NO_UNION\nreason: Not yet.");

    EngineTests tests =
        EngineTests.of(withoutUnions()).knowing(KnownDifferences.read(known, "mine"));

    assertThat(outcomes(tests.script(script))).containsExactly("passed", "aborted: Not yet.");
  }

  @Test
  void testsThatCompareNothingFail() {
    EngineTests tests = EngineTests.of(request -> new Answer.Unsupported("anything"));

    assertThat(outcomes(tests.generated(1, 2)))
        .filteredOn(outcome -> outcome.startsWith("failed"))
        .singleElement()
        .asString()
        .contains("Nothing was compared.");
  }

  private static Engine withoutUnions() {
    Engine touchstone = Engines.touchstone();
    return request ->
        request.sql().contains("UNION")
            ? new Answer.Rejected(Failure.of("NO_UNION", ""))
            : touchstone.answer(request);
  }

  private static List<String> outcomes(Stream<?> tests) {
    try (tests) {
      return tests.map(test -> outcome((DynamicTest) test)).toList();
    }
  }

  private static String outcome(DynamicTest test) {
    Throwable thrown = catchThrowable(test.getExecutable()::execute);
    if (thrown == null) {
      return "passed";
    }
    return (thrown instanceof TestAbortedException ? "aborted: " : "failed: ")
        + thrown.getMessage();
  }
}
