package dev.touchstone.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Real Spark with no gate before it, and a folder that must stay as it is. */
@Tag("spark")
class SparkConfinementTest {
  private static Engine spark;

  @BeforeAll
  static void start() {
    spark = EngineChoice.of("spark", List.of(), null).launch(new Secrets(""));
  }

  @AfterAll
  static void close() {
    spark.close();
  }

  static Stream<String> leavesTheFolderAlone() throws IOException {
    return Scripts.linesOf("stopped.sql").stream();
  }

  @ParameterizedTest
  @MethodSource
  void leavesTheFolderAlone(String script, @TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("orders.csv"), "7\n");

    List<Answer> answers =
        Scripts.statementsOf(script.replace("FOLDER", folder.toString())).stream()
            .map(sql -> spark.answer(new Request(script, sql, true, false)))
            .toList();
    // Leaving a script drops its databases and tables.
    Answer next = spark.answer(Request.of("next", "CREATE DATABASE d"));

    assertThat(folder.toFile().list()).containsExactly("orders.csv");
    assertThat(file).hasContent("7\n");
    assertThat(answers).last().isInstanceOf(Answer.Unsupported.class);
    assertThat(next).isEqualTo(new Answer.Accepted());
  }

  @Test
  void keepsTablesInItsOwnFolder() {
    assertThat(
            Stream.of(
                    "CREATE DATABASE d",
                    "CREATE TABLE d.t(a INT, p INT) USING orc PARTITIONED BY (p)",
                    "INSERT OVERWRITE d.t VALUES (1, 2)",
                    "CREATE TABLE d.u USING parquet AS SELECT * FROM d.t",
                    "ALTER TABLE d.u RENAME TO d.v")
                .map(sql -> spark.answer(Request.of("own", sql))))
        .containsOnly(new Answer.Accepted());
    assertThat(AnswerText.of(spark.answer(new Request("own", "SELECT a FROM d.v", true, false))))
        .endsWith("row: 1");
  }
}
