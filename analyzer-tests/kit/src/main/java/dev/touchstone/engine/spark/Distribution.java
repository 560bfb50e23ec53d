package dev.touchstone.engine.spark;

import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One build of Spark: that of SPARK_HOME, or a release on Maven Central.
 *
 * @param number such as {@code 4.1.2} or {@code 4.3.0-SNAPSHOT}
 * @param scala the Scala that it is built for, such as {@code 2.13}
 * @param installed its jars; none if Maven is to fetch them
 */
record Distribution(String number, String scala, List<Path> installed) {
  private static final Pattern SQL_JAR = Pattern.compile("spark-sql_([\\d.]+)-(.+)\\.jar");

  /** The release that stands for each version. */
  private static final List<String> RELEASES =
      List.of("3.5.10", "4.0.5", "4.1.4", "4.2.1", "4.3.0");

  /** Where a distribution keeps its jars, and where a source build does. */
  private static final List<String> JAR_FOLDERS =
      List.of("jars", "assembly/target/scala-2.13/jars", "assembly/target/scala-2.12/jars");

  /**
   * The installed Spark, unless another is asked for.
   *
   * @param asked a version such as {@code 3.5}, or a release such as {@code 3.5.1}
   * @param home the value of SPARK_HOME
   */
  static Distribution choose(@Nullable String asked, @Nullable String home) throws IOException {
    if (home != null && !home.isEmpty()) {
      Distribution installed = installedIn(Path.of(home));
      if (asked == null || installed.is(asked)) {
        return installed;
      }
    }
    String wanted = asked == null ? SparkVersion.LATEST.toString() : asked;
    try {
      SparkVersion.of(wanted);
    } catch (IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    }
    String number =
        RELEASES.stream()
            .filter(release -> release.startsWith(wanted + "."))
            .findFirst()
            .orElse(wanted);
    return new Distribution(number, number.startsWith("3.") ? "2.12" : "2.13", List.of());
  }

  private boolean is(String asked) {
    return number.equals(asked) || number.startsWith(asked + ".") || number.startsWith(asked + "-");
  }

  private static Distribution installedIn(Path home) throws IOException {
    for (String folder : JAR_FOLDERS) {
      List<Path> jars = jarsIn(home.resolve(folder));
      for (Path jar : jars) {
        Matcher name = SQL_JAR.matcher(jar.getFileName().toString());
        if (name.matches()) {
          return new Distribution(name.group(2), name.group(1), jars);
        }
      }
    }
    throw new IOException(
        "SPARK_HOME is set, but there is no spark-sql jar in "
            + home.resolve("jars").toAbsolutePath()
            + " or below assembly/target. Point it at an unpacked or a built Spark, or unset it to have Maven fetch one.");
  }

  /** The jars in a folder, by name; none if it is no folder. */
  static List<Path> jarsIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder.toAbsolutePath())) {
      return files
          .filter(file -> file.toString().endsWith(".jar") && Files.isRegularFile(file))
          .sorted()
          .toList();
    }
  }

  /** Fetches them, if this is their first use. */
  List<Path> jars() throws IOException {
    return installed.isEmpty()
        ? Maven.jarsOf("org.apache.spark:spark-sql_" + scala + ":" + number)
        : installed;
  }
}
