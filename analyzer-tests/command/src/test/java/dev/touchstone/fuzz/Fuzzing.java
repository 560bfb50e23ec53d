package dev.touchstone.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.touchstone.cases.RecordedSql;
import dev.touchstone.parse.token.Token;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs Jazzer on each target, in a process of its own. By default a run is short and seeded; with
 * {@code -Dfuzz.seconds=N} each target runs for that long, from a new seed.
 */
class Fuzzing {
  private static final int SHORT_RUN = 20_000;

  @ParameterizedTest
  @ValueSource(classes = {AnalysisTarget.class, SplitterTarget.class, PipeTarget.class})
  void findsNoCrashAndNoHang(Class<?> target, @TempDir Path scratch) throws Exception {
    Path findings = Files.createDirectories(Path.of("target", "fuzz", target.getSimpleName()));
    Path log = findings.resolve("log.txt");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx1g", "-cp", System.getProperty("java.class.path")));
    command.add("com.code_intelligence.jazzer.Jazzer");
    command.add("--target_class=" + target.getName());
    command.add("--instrumentation_includes=dev.touchstone.**");
    command.add("--reproducer_path=" + findings);
    command.add("-artifact_prefix=" + findings + "/");
    command.add("-dict=" + dictionary(scratch));
    command.addAll(List.of("-timeout=60", "-max_len=1024", "-rss_limit_mb=0"));
    Integer seconds = Integer.getInteger("fuzz.seconds");
    command.addAll(
        seconds == null
            ? List.of("-seed=1", "-runs=" + SHORT_RUN)
            : List.of("-max_total_time=" + seconds));
    command.add(seeds(scratch, target == PipeTarget.class).toString());

    Process jazzer =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();

    assertThat(jazzer.waitFor()).as("Jazzer's exit status; see %s", log.toAbsolutePath()).isZero();
  }

  private static Path dictionary(Path scratch) throws IOException {
    Stream<String> keywords =
        Arrays.stream(Token.values()).filter(Token::isWord).map(token -> " " + token + " ");
    Stream<String> others =
        Stream.of("/*+", "*/", "BEGIN", "-- COMMAND ----------", "-- MAGIC %sql", "::", "->", "=>");
    return Files.write(
        scratch.resolve("words.dict"),
        Stream.concat(keywords, others).map(word -> '"' + word + '"').toList());
  }

  /** The statements of the recorded cases, as they are or as requests. */
  private static Path seeds(Path scratch, boolean asRequests) throws IOException {
    Path seeds = Files.createDirectory(scratch.resolve("seeds"));
    int count = 0;
    for (String sql : RecordedSql.all()) {
      String quoted = new String(JsonStringEncoder.getInstance().quoteAsString(sql));
      String seed =
          asRequests ? "{\"script\": \"a\", \"sql\": \"" + quoted + "\", \"plan\": false}\n" : sql;
      Files.writeString(seeds.resolve(Integer.toString(count++)), seed);
    }
    return seeds;
  }
}
