package dev.touchstone.cases;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Exchange;
import dev.touchstone.transcript.TranscriptReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;

/** Replays the transcripts that Spark gave for CTE scopes, outer aggregates and users' reports. */
class CorpusTest {
  private static final Path ROOT = Path.of("src/test/resources/corpus");

  /**
   * Spark fails on this valid query: see "HAVING keeps a view's old column ids" in the findings.
   */
  private static final String SPARK_FAULT = Path.of("core", "generated.jsonl") + ":82";

  @TestFactory
  List<DynamicContainer> answersAreSparks() throws IOException {
    List<DynamicContainer> files = new ArrayList<>();
    try (Stream<Path> paths = Files.walk(ROOT)) {
      for (Path path : paths.filter(Files::isRegularFile).sorted().toList()) {
        files.add(DynamicContainer.dynamicContainer(ROOT.relativize(path).toString(), tests(path)));
      }
    }
    return files;
  }

  private static List<DynamicTest> tests(Path transcript) throws IOException {
    Replay replay = new Replay();
    List<DynamicTest> tests = new ArrayList<>();
    for (Exchange exchange : TranscriptReader.readAll(transcript)) {
      String place = ROOT.relativize(transcript) + ":" + (tests.size() + 1);
      String recorded = AnswerText.of(exchange.answer());
      Executable checks = replay.step(place, exchange.request(), recorded);
      Executable differs =
          () ->
              assertThatThrownBy(checks::execute).hasMessageContaining("error: MISSING_ATTRIBUTES");
      tests.add(DynamicTest.dynamicTest(place, place.equals(SPARK_FAULT) ? differs : checks));
    }
    return tests;
  }
}
