package dev.touchstone.cases;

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

/** Replays the transcripts that Spark gave for CTE scopes, outer aggregates and users' reports. */
class CorpusTest {
  private static final Path ROOT = Path.of("src/test/resources/corpus");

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
      tests.add(
          DynamicTest.dynamicTest(
              place, replay.step(place, exchange.request(), recorded, List.of())));
    }
    return tests;
  }
}
