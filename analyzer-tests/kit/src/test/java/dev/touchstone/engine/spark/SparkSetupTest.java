package dev.touchstone.engine.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SparkSetupTest {
  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(strings = {"jars", "assembly/target/scala-2.13/jars"})
  void anInstalledOrABuiltSparkGivesItsJarsAndItsVersion(String folder) throws IOException {
    Path sql = add(folder + "/spark-sql_2.13-4.1.0-SNAPSHOT.jar");
    Path scala = add(folder + "/scala-library-2.13.18.jar");
    add(folder + "/NOTICE");
    assertThat(Distribution.choose(null, home.toString()))
        .isEqualTo(new Distribution("4.1.0-SNAPSHOT", "2.13", List.of(scala, sql)));
    assertThat(Distribution.choose("4.1", home.toString()).installed()).isNotEmpty();
  }

  @Test
  void anotherVersionThanTheInstalledOneComesFromMaven() throws IOException {
    add("jars/spark-sql_2.13-4.1.0.jar");
    assertThat(Distribution.choose("3.5.1", home.toString()))
        .isEqualTo(new Distribution("3.5.1", "2.12", List.of()));
  }

  @Test
  void eachVersionHasARelease() throws IOException {
    for (SparkVersion version : SparkVersion.values()) {
      assertThat(Distribution.choose(version.toString(), null).number()).startsWith(version + ".");
    }
    assertThatIOException()
        .isThrownBy(() -> Distribution.choose("2.4", null))
        .withMessageContaining("It knows 3.5");
  }

  @Test
  void aFolderWithoutSparkIsRefused() throws IOException {
    add("jars/spark-sql-kafka-0-10_2.13-4.3.0.jar");
    assertThatIOException()
        .isThrownBy(() -> Distribution.choose(null, home.toString()))
        .withMessageContaining("no spark-sql jar in " + home.resolve("jars"));
  }

  @Test
  void aPluginsFileGivesJarsBesideItAndSettings() throws IOException {
    Path jar = add("lib/mine.jar");
    Plugin plugin =
        plugin(
            "\uFEFFversion = 1\r\n# Mine\r\njars = lib\r\nmaven = g:a-${spark}_${scala}:1\r\nspark.plugins a=b\r\n");
    assertThat(plugin.files()).containsExactly(jar);
    assertThat(plugin.settings()).isEqualTo(Map.of("spark.plugins", "a=b"));
    assertThat(plugin.artifactsFor(Distribution.choose("3.5", null)))
        .containsExactly("g:a-3.5_2.12:1");
  }

  @ParameterizedTest
  @CsvSource({
    "spark = 4.1, version = 1",
    "version = 1;jar = a, my.plugin:2: a line is",
    "version = 1;jars = gone.jar, gone.jar is neither"
  })
  void aMistakeInItIsNamed(String lines, String message) {
    assertThatIOException()
        .isThrownBy(() -> plugin(lines.replace(';', '\n')))
        .withMessageContaining(message);
  }

  private Plugin plugin(String text) throws IOException {
    return Plugin.read(Files.writeString(home.resolve("my.plugin"), text));
  }

  private Path add(String name) throws IOException {
    Files.createDirectories(home.resolve(name).getParent());
    return Files.createFile(home.resolve(name));
  }
}
