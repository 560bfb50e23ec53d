package dev.touchstone.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.project.check.Baseline;
import dev.touchstone.project.settings.ProjectFile;
import dev.touchstone.project.settings.ProjectSettings;
import dev.touchstone.project.settings.Sessions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/**
 * Any bytes, taken for a project file, a baseline or known differences, are read or refused with
 * the file's name.
 */
public final class SettingsTarget {
  private SettingsTarget() {}

  /** Has the classes instrumented before the first input is timed. */
  public static void fuzzerInitialize() throws IOException {
    fuzzerTestOneInput(seeds().get(0).getBytes(StandardCharsets.UTF_8));
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    Path file = Scratch.write(ProjectFile.NAME, input, 0);
    readOrRefuse(file, () -> Baseline.read(file));
    readOrRefuse(file, () -> KnownDifferences.read(file, "sqlite").coversCause("rows: a vs rows"));
    readOrRefuse(
        file,
        () -> {
          ProjectSettings settings = ProjectFile.above(file);
          return Sessions.ofFile(
              file, Sessions.of(settings).lenient(settings.platforms()), settings);
        });
  }

  private static void readOrRefuse(Path file, Callable<?> reader) {
    Throwable refusal = catchThrowable(reader::call);
    if (refusal != null) {
      assertThat(refusal).isInstanceOf(IOException.class).hasMessageContaining(file.toString());
    }
  }

  /** The project file of the manual, and one of each other kind. */
  static List<String> seeds() throws IOException {
    String manual = Files.readString(Path.of("../../docs/check.md"));
    return List.of(
        manual
            .replaceFirst("(?s).*?```toml\\n(.*?)```.*", "$1")
            .replaceAll("(?m)^(paths|catalogs) .*| +#.*", ""),
        Files.readString(Path.of("../../examples/engines/sqlite.known")),
        "touchstone baseline 1\njobs/a.sql UNRESOLVED_COLUMN.WITH_SUGGESTION 9a3f\n");
  }
}
