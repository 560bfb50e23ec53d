package dev.touchstone.engine.spark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An installed Spark. */
record SparkHome(String version, List<Path> jars) {
  private static final Pattern SQL_JAR = Pattern.compile("spark-sql_[\\d.]+-(.+)\\.jar");

  static SparkHome read(Path home) throws IOException {
    Path folder = home.resolve("jars").toAbsolutePath();
    List<Path> jars = jarsIn(folder);
    for (Path jar : jars) {
      Matcher name = SQL_JAR.matcher(jar.getFileName().toString());
      if (name.matches()) {
        return new SparkHome(name.group(1), jars);
      }
    }
    throw new IOException(
        "SPARK_HOME is set, but there is no spark-sql jar in "
            + folder
            + ". Point it at an unpacked Spark, or unset it to have Maven fetch one.");
  }

  private static List<Path> jarsIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().endsWith(".jar") && Files.isRegularFile(file))
          .sorted()
          .toList();
    }
  }

  String classPath() {
    return jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  /** Another version is run all the same, since comparing two is a use of the kit. */
  Optional<String> warning() {
    return version.equals(SparkJars.VERSION)
        ? Optional.empty()
        : Optional.of(
            "Warning: SPARK_HOME holds Spark "
                + version
                + ", and the reference is Spark "
                + SparkJars.VERSION
                + ". It may not start, and a difference may be one between the versions.");
  }
}
