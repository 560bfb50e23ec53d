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
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.eclipse.jgit.util.FileUtils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Runs Jazzer on each target, in a process of its own. By default a run is short and seeded; with
 * {@code -Dfuzz.seconds=N} each target runs for that long, from a new seed.
 */
public final class Fuzzing {
  /**
   * A class for Jazzer, how many inputs a short run has, how long one may be, and the first ones.
   */
  @SuppressWarnings("ImmutableEnumChecker") // The sources of seeds keep no state.
  enum Target {
    ANALYSIS(AnalysisTarget.class, 20_000, 1024, RecordedSql::all),
    DIALECT(DialectTarget.class, 10_000, 1024, DialectTarget::seeds),
    SPLITTER(SplitterTarget.class, 20_000, 1024, RecordedSql::all),
    PIPE(PipeTarget.class, 20_000, 1024, Fuzzing::requests),
    SOURCE(SourceTarget.class, 1_000, 8192, SourceTarget::seeds),
    TRANSCRIPT(TranscriptTarget.class, 20_000, 2048, TranscriptTarget::seeds),
    SETTINGS(SettingsTarget.class, 2_000, 2048, SettingsTarget::seeds);

    final Class<?> entry;
    final int shortRun;
    final int longest;
    final Callable<List<String>> seeds;

    Target(Class<?> entry, int shortRun, int longest, Callable<List<String>> seeds) {
      this.entry = entry;
      this.shortRun = shortRun;
      this.longest = longest;
      this.seeds = seeds;
    }
  }

  private static final List<String> SIGNS =
      List.of(
          "/*+",
          "*/",
          "::",
          "->",
          "=>",
          "${a}",
          "{{ a }}",
          "{% if a %}",
          " :a ",
          "-- COMMAND ----------",
          "-- MAGIC %sql",
          "# MAGIC %run ",
          "spark.sql(",
          "f'''",
          ".format(",
          "{a}",
          "%s");

  /** Takes a target's name and the seconds, and ends with Jazzer's status. */
  public static void main(String[] arguments) throws Exception {
    Target target = Target.valueOf(arguments[0].toUpperCase(Locale.ROOT));
    Path scratch = Files.createTempDirectory(Files.createDirectories(folderOf(target)), "run");
    int status = run(target, Integer.valueOf(arguments[1]), scratch);
    FileUtils.delete(scratch.toFile(), FileUtils.RECURSIVE);
    System.out.println(
        target + (status == 0 ? ": nothing found; see " : ": FAILED; see ") + logOf(target));
    System.exit(status);
  }

  @ParameterizedTest
  @EnumSource
  void findsNoCrashAndNoHang(Target target, @TempDir Path scratch) throws Exception {
    assertThat(run(target, Integer.getInteger("fuzz.seconds"), scratch))
        .as("Jazzer's exit status; see %s", logOf(target))
        .isZero();
  }

  private static int run(Target target, @Nullable Integer seconds, Path scratch) throws Exception {
    Path findings = Files.createDirectories(folderOf(target));
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-Xmx1g", "-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path")));
    command.add("com.code_intelligence.jazzer.Jazzer");
    command.add("--target_class=" + target.entry.getName());
    command.add("--instrumentation_includes=dev.touchstone.**");
    if (target == Target.SETTINGS) {
      // A known difference holds regular expressions by design.
      command.add("--disabled_hooks=com.code_intelligence.jazzer.sanitizers.RegexInjection");
    }
    command.add("--reproducer_path=" + findings);
    command.add("-artifact_prefix=" + findings + "/");
    command.add("-dict=" + dictionary(scratch));
    command.addAll(List.of("-timeout=60", "-max_len=" + target.longest, "-rss_limit_mb=0"));
    command.addAll(
        seconds == null
            ? List.of("-seed=1", "-runs=" + target.shortRun)
            : List.of("-max_total_time=" + seconds));
    Path seeds = Files.createDirectory(scratch.resolve("seeds"));
    int count = 0;
    for (String seed : target.seeds.call()) {
      Files.writeString(seeds.resolve(Integer.toString(count++)), seed);
    }
    command.add(seeds.toString());
    return new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(logOf(target).toFile())
        .start()
        .waitFor();
  }

  private static Path folderOf(Target target) {
    return Path.of("target", "fuzz", target.entry.getSimpleName());
  }

  private static Path logOf(Target target) {
    return folderOf(target).resolve("log.txt").toAbsolutePath();
  }

  private static Path dictionary(Path scratch) throws IOException {
    Stream<String> keywords =
        Arrays.stream(Token.values()).filter(Token::isWord).map(token -> " " + token + " ");
    return Files.write(
        scratch.resolve("words.dict"),
        Stream.concat(keywords, SIGNS.stream()).map(word -> '"' + word + '"').toList());
  }

  private static List<String> requests() throws IOException {
    return RecordedSql.all().stream()
        .map(sql -> new String(JsonStringEncoder.getInstance().quoteAsString(sql)))
        .map(quoted -> "{\"script\": \"a\", \"sql\": \"" + quoted + "\", \"plan\": false}\n")
        .toList();
  }
}
