package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Types the {@code console} blocks of the README and the docs into bash, and reads the screen. */
class ManualTest {
  private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```console\\n(.*?)^```$");

  /**
   * A command goes on past the end of a line inside quotes. Its output lasts to the next prompt.
   */
  private static final Pattern EXCHANGE =
      Pattern.compile("(?ms)^\\$ ((?:\"[^\"]*\"|'[^']*'|[^\"'\\n])++)\\n(.*?)(?=^\\$ |\\z)");

  @TempDir static Path folder;

  /** Stands for the checkout. The real launcher would start a build of its own. */
  @BeforeAll
  static void layOutFolder() throws IOException {
    Files.createSymbolicLink(folder.resolve("examples"), ROOT.resolve("examples"));
    Path launcher = folder.resolve("touchstone");
    Files.writeString(
        launcher,
        "#!/bin/sh\nexec \"$JAVA_HOME/bin/java\" -XX:TieredStopAtLevel=1 "
            + Main.class.getName()
            + " \"$@\"\n");
    Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwx------"));
  }

  /** JUnit warns of a link that leads out of its folder. */
  @AfterAll
  static void unlinkExamples() throws IOException {
    Files.delete(folder.resolve("examples"));
  }

  /** The commands that show their output and need no Spark. */
  static Stream<Arguments> exchanges() throws IOException {
    StringBuilder manual = new StringBuilder(Files.readString(ROOT.resolve("README.md")));
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      for (Path page : docs.filter(file -> file.toString().endsWith(".md")).sorted().toList()) {
        manual.append(Files.readString(page));
      }
    }
    return BLOCK
        .matcher(manual)
        .results()
        .flatMap(block -> EXCHANGE.matcher(block.group(1)).results())
        .filter(each -> !each.group(2).isBlank() && !each.group(1).contains("--engine spark"))
        .map(each -> Arguments.of(each.group(1), each.group(2)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("exchanges")
  void aCommandPrintsWhatTheManualShows(String command, String shown)
      throws IOException, InterruptedException {
    ProcessBuilder shell =
        new ProcessBuilder("bash", "-c", command)
            .directory(folder.toFile())
            .redirectErrorStream(true);
    shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
    shell.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    shell.environment().put("NO_COLOR", "1");

    Process process = shell.start();
    process.getOutputStream().close();
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    process.waitFor();

    assertThat(printed.stripTrailing()).isEqualTo(shown.stripTrailing());
  }
}
