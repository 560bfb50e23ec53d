package dev.touchstone.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchstone.transcript.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnownDifferencesTest {
  @TempDir Path folder;

  @Test
  void explainsByCauseAndTextAndReportsWhatIsStale() throws IOException {
    KnownDifferences known =
        read(
            """
            # Comments may stand anywhere.
            version: 1

            cause: rows: * vs rows | schema: column name
            sql: limit\\s+0
            reason: pruned

            cause: plan: *
            answer: tempresolvedcolumn
            reason: fixed long ago

            engine: exec:*
            cause: *
            reason: for another engine
            """);

    assertThat(known.explain(difference("rows: DIVIDE_BY_ZERO vs rows", "SELECT 1 / 0 LIMIT 0")))
        .map(KnownDifferences.Entry::reason)
        .contains("pruned");
    assertThat(known.explain(difference("schema: column name", "SELECT 1 LIMIT 0"))).isPresent();
    assertThat(known.explain(difference("rows: DIVIDE_BY_ZERO vs rows", "SELECT 1 / 0"))).isEmpty();
    assertThat(known.explain(difference("rows: fewer rows", "SELECT 1 LIMIT 0"))).isEmpty();
    assertThat(known.explain(difference("plan: Filter vs Filter", "SELECT 1"))).isEmpty();
    assertThat(known.stale()).singleElement().matches(entry -> entry.place().endsWith("known:8"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cause: *                                    | :1: the file must begin with "version: 1"
          version: 2                                  | :1: the file must begin with "version: 1"
          version: 1~~cause: *                        | :3: an entry needs a cause and a reason
          version: 1~~couse: *                        | :3: "couse: *" begins with none of
          version: 1~~cause: a~cause: b               | :3: cause stands twice
          version: 1~~cause: *~sql: (~reason: because | :3: ( is not a regular expression
          """)
  void namesTheLineOfAMistake(String text, String message) {
    assertThatThrownBy(() -> read(text.replace('~', '\n'))).hasMessageContaining(message);
  }

  @Test
  void namesAFileThatCannotBeRead() {
    assertThatThrownBy(() -> KnownDifferences.read(folder, "spark"))
        .hasMessageContainingAll(folder.toString(), "a folder");
  }

  private KnownDifferences read(String text) throws IOException {
    return KnownDifferences.read(Files.writeString(folder.resolve("known"), text), "spark");
  }

  private static Difference difference(String cause, String sql) {
    return new Difference(
        new Trial(List.of(), sql), cause, new Answer.Accepted(), new Answer.Accepted());
  }
}
