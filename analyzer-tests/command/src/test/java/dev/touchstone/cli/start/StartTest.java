package dev.touchstone.cli.start;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.cli.Main;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a fresh process loads to answer a plain query. */
class StartTest {
  private static final String REQUESTS =
"""
{"sql": "CREATE TABLE t(k INT, v STRING)"}
{"sql": "WITH c AS (SELECT * FROM t) SELECT k + 1 FROM c WHERE upper(v) = 'A' GROUP BY k HAVING count(*) > 1"}
""";

  private static List<String> classes;

  @BeforeAll
  static void answer(@TempDir Path folder) throws Exception {
    Path log = folder.resolve("classes.log");
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Xlog:class+load=info:file=classes.log:none",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "pipe")
            .directory(folder.toFile())
            .start();
    try (OutputStream in = java.getOutputStream()) {
      in.write(REQUESTS.getBytes(StandardCharsets.UTF_8));
    }
    assertThat(new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains("\"schema\"");
    assertThat(java.waitFor()).isZero();
    classes = Files.readAllLines(log).stream().map(line -> line.split(" ", 2)[0]).toList();
  }

  @Test
  void itLoadsNoLibraryThatItDoesNotUse() {
    assertThat(classes)
        .filteredOn(
            name ->
                !name.matches(
                    "(javax?|jdk|sun|com[.]sun|dev[.]touchstone|org[.]eclipse[.]collections|com[.]fasterxml[.]jackson[.]core)[.].*"))
        .isEmpty();
  }

  @Test
  void itLoadsNoPlatformNoOtherVersionAndNoOtherCommand() {
    assertThat(classes)
        .contains("dev.touchstone.analyzer.Session")
        .filteredOn(
            name ->
                name.matches(
                    "dev[.]touchstone[.](platform[.]\\w+[.].*|config[.]dialect[.](Spark\\d+|OlderNames).*|cli[.].*Command.*|(project|report|engine|generate|conform|lsp)[.].*)"))
        .isEmpty();
  }

  @Test
  void itLoadsOnlyTheFirstFamiliesOfFunctions() {
    assertThat(classes)
        .filteredOn(
            name ->
                name.matches(
                    ".*function[.](format|xml|sketch|spatial|variant|vector)[.]\\w+Functions"))
        .isEmpty();
  }

  @Test
  void itsListsAreOfOneClass() {
    assertThat(classes)
        .contains(UniformLists.class.getName())
        .filteredOn(name -> name.matches(".*list[.]immutable[.]Immutable\\w+List"))
        .containsExactly("org.eclipse.collections.impl.list.immutable.ImmutableArrayList");
  }
}
