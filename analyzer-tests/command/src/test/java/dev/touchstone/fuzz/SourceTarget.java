package dev.touchstone.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.project.Project;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.project.settings.ProjectSettings;
import dev.touchstone.report.Problem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.collections.api.factory.Lists;

/**
 * Any script, notebook, program, schema or dbt manifest is checked or called unreadable, and no
 * problem blames Touchstone itself. The first byte chooses the file's name.
 */
public final class SourceTarget {
  private static final List<String> NAMES =
      List.of("a.sql", "a.py", "a.ipynb", "a.scala", "a.json", "dbt/target/manifest.json");

  private SourceTarget() {}

  /** Has the classes instrumented before the first input is timed. */
  public static void fuzzerInitialize() throws IOException {
    fuzzerTestOneInput("\1spark.sql('SELECT abs(a) FROM t')".getBytes(StandardCharsets.UTF_8));
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    String name = NAMES.get(input.length == 0 ? 0 : Math.floorMod(input[0], NAMES.size()));
    Project project = Project.open(ProjectSettings.NONE, List.of(Scratch.write(name, input, 1)));
    project.forEach(
        file -> true,
        ProjectStatement::problems,
        problems -> problems.forEach(SourceTarget::check));
  }

  private static void check(Problem problem) {
    assertThat(problem.start().line()).isPositive();
    assertThat(problem.start().column()).isPositive();
    assertThat(problem.message()).doesNotContain("answer for: internal error");
  }

  /** The files of the examples. */
  static List<String> seeds() throws IOException {
    List<String> seeds = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("../../examples"))) {
      for (Path file : files.sorted().toList()) {
        String ending =
            file.endsWith("manifest.json")
                ? "manifest.json"
                : file.toString().replaceFirst(".*\\.", ".").replace(".hql", ".sql");
        int kind = Lists.immutable.ofAll(NAMES).detectIndex(name -> name.endsWith(ending));
        if (kind >= 0 && Files.isRegularFile(file)) {
          seeds.add((char) kind + Files.readString(file));
        }
      }
    }
    return seeds;
  }
}
