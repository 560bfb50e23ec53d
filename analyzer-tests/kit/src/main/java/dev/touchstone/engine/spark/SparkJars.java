package dev.touchstone.engine.spark;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Spark's class path: the jars of SPARK_HOME, or else those that Maven fetches on first use. */
final class SparkJars {
  /** The Spark whose answers the reference gives. */
  static final String VERSION = "4.3.0";

  /** Kept, so that an engine which is restarted does not warn again. */
  private static @Nullable String classPath;

  private SparkJars() {}

  static synchronized String classPath() throws IOException {
    if (classPath == null) {
      String home = System.getenv("SPARK_HOME");
      classPath = home == null || home.isEmpty() ? FetchedSpark.classPath() : installedIn(home);
    }
    return classPath;
  }

  private static String installedIn(String folder) throws IOException {
    SparkHome home = SparkHome.read(Path.of(folder));
    home.warning().ifPresent(System.err::println);
    return home.classPath();
  }
}
