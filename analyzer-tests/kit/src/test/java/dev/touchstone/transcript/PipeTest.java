package dev.touchstone.transcript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchstone.error.Limit;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PipeTest {
  private static final String QUERY = "{\"sql\": \"SELECT 1 x\", \"plan\": false}";
  private static final String ANSWER =
      "{\"sql\":\"SELECT 1 x\",\"schema\":[[\"x\",\"int\",false]]}";

  @Test
  void aNewScriptStartsWithAnEmptyCatalog() throws IOException {
    List<String> answers =
        serve(
            """
            {"script": "a", "sql": "CREATE TABLE t(a INT)"}
            {"script": "a", "sql": "SELECT count(*) n FROM t", "plan": false, "run": true}
            {"script": "b", "sql": "SELECT *\\nFROM t"}
            """);
    assertThat(answers.get(0)).endsWith("\"command\":true}");
    assertThat(answers.get(1))
        .endsWith("\"schema\":[[\"n\",\"bigint\",false]],\"rows\":[[\"0\"]]}");
    assertThat(answers.get(2))
        .contains(
            "\"condition\":\"TABLE_OR_VIEW_NOT_FOUND\",\"sqlState\":\"42P01\"",
            "\"line\":2,\"position\":5");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT 1",
        "[]",
        "{}",
        "{\"sql\": 1}",
        "{\"sql\": \"open",
        "{\"sql\": \"a\"} {}",
        "{\"sql\": \"a\", \"run\": \"yes\"}",
        "\0\0\0\0\0"
      })
  void anInvalidLineGetsOneAnswerAndTheNextIsServed(String line) throws IOException {
    List<String> answers = serve(line + "\n" + QUERY);
    assertThat(answers).hasSize(2).endsWith(ANSWER);
    assertThat(answers.get(0)).contains(Failure.INVALID_REQUEST);
  }

  @ParameterizedTest
  @ValueSource(strings = {"xx", "é"})
  void anOversizeStatementIsRejectedAndNotRepeated(String twoBytes) throws IOException {
    String sql = twoBytes.repeat(Limit.STATEMENT_BYTES.most() / 2 + 1);
    List<String> answers = serve("{\"script\": \"a\", \"sql\": \"" + sql + "\"}\r\n" + QUERY);
    assertThat(answers).hasSize(2).endsWith(ANSWER);
    assertThat(answers.get(0))
        .hasSizeLessThan(300)
        .startsWith("{\"script\":\"a\"")
        .contains("LIMIT_EXCEEDED");
  }

  @Test
  void blankLinesAreSkipped() throws IOException {
    assertThat(serve("\n" + QUERY + "\r\n \t\r\n\n" + QUERY + "\n\n "))
        .containsExactly(ANSWER, ANSWER);
  }

  @Test
  void blankLinesOfATranscriptCountInThePlaceOfAMistake(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("t.jsonl"), "\n" + ANSWER + "\r\n\r\n");
    assertThat(TranscriptReader.readAll(file)).hasSize(1);
    Files.writeString(file, "\n" + ANSWER + "\r\n\r\n{}");
    assertThatThrownBy(() -> TranscriptReader.readAll(file)).hasMessageContaining("t.jsonl:4: ");
  }

  @Test
  void anAnswerIsFlushedBeforeTheNextRequestIsAwaited() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<String> seenWhileWaiting = new ArrayList<>();
    InputStream waiting =
        new InputStream() {
          @Override
          public int read() {
            seenWhileWaiting.add(out.toString(StandardCharsets.UTF_8));
            return -1;
          }

          @Override
          public int read(byte[] target, int offset, int length) {
            return read();
          }
        };
    Pipe.serve(new Responder(), new SequenceInputStream(stream(QUERY + "\n{\"sql"), waiting), out);
    assertThat(seenWhileWaiting).containsExactly(ANSWER + "\n");
  }

  @Test
  void whatIsWrittenIsReadBack() throws IOException {
    List<Exchange> recorded =
        TranscriptReader.readAll(Path.of("../command/src/test/resources/corpus/core/cte.jsonl"));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    TranscriptWriter writer = new TranscriptWriter(out);
    for (Exchange exchange : recorded) {
      writer.write(exchange.request(), exchange.answer());
    }
    writer.flush();
    TranscriptReader reader = new TranscriptReader(new ByteArrayInputStream(out.toByteArray()));
    for (Exchange exchange : recorded) {
      assertThat(reader.nextExchange()).isEqualTo(exchange);
    }
    assertThat(reader.hasNext()).isFalse();
  }

  private static List<String> serve(String input) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Pipe.serve(new Responder(), stream(input), out);
    return out.toString(StandardCharsets.UTF_8).lines().toList();
  }

  private static InputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
  }
}
