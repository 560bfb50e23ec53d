package dev.touchstone.engine.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkHomeTest {
  @TempDir Path home;

  @Test
  void theClassPathHoldsEveryJarAndNothingElse() throws IOException {
    Path sql = add("spark-sql_2.13-4.3.0.jar");
    Path scala = add("scala-library-2.13.18.jar");
    add("NOTICE");

    SparkHome spark = SparkHome.read(home);

    assertThat(spark.classPath()).isEqualTo(scala + File.pathSeparator + sql);
    assertThat(spark.warning()).isEmpty();
  }

  @Test
  void anotherVersionGetsAWarning() throws IOException {
    add("spark-sql_2.13-4.1.0-preview2.jar");

    assertThat(SparkHome.read(home).warning().orElseThrow())
        .contains("holds Spark 4.1.0-preview2", "the reference is Spark 4.3.0");
  }

  @Test
  void aFolderWithoutSparkIsRefused() throws IOException {
    assertRefused();
    add("spark-sql-kafka-0-10_2.13-4.3.0.jar");
    assertRefused();
  }

  private void assertRefused() {
    assertThatIOException()
        .isThrownBy(() -> SparkHome.read(home))
        .withMessageContaining("no spark-sql jar in " + home.resolve("jars"));
  }

  private Path add(String name) throws IOException {
    return Files.createFile(Files.createDirectories(home.resolve("jars")).resolve(name));
  }
}
