package dev.touchstone.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordedEngineTest {
  @Test
  void anAnswerBelongsToTheCommandsBeforeIt(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("recorded.jsonl"),
            """
            {"sql": "TABLE t", "error": {"condition": "TABLE_OR_VIEW_NOT_FOUND"}}
            {"sql": "CREATE TABLE t(a INT)", "command": true}
            {"sql": "TABLE t", "schema": [["a", "int", true]]}
            """);
    try (Engine engine = Engines.open("transcript:" + file)) {
      Stream<Request> requests =
          Stream.of(
              Request.of("one", "CREATE TABLE t(a INT)"),
              Request.of("one", "TABLE t"),
              Request.of("one", "TABLE u"),
              Request.of("two", "TABLE t"));

      assertThat(requests.map(engine::answer).map(AnswerText::of))
          .containsExactly(
              "accepted",
              "schema: a int",
              "unsupported: not in the transcript",
              "error: TABLE_OR_VIEW_NOT_FOUND");
    }
  }
}
