package dev.touchstone.engine.spark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spark's class path: the jars of SPARK_HOME, or else those that Maven fetches on first use. */
final class SparkJars {
  private static final String VERSION = "4.3.0";
  private static final String BUILD_CLASS_PATH =
      "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath";

  private SparkJars() {}

  static synchronized String classPath(Path scratch) throws IOException {
    String home = System.getenv("SPARK_HOME");
    if (home != null && !home.isEmpty()) {
      return installedIn(Path.of(home, "jars"));
    }
    Path remembered = cacheFolder().resolve("spark-" + VERSION + ".classpath");
    if (Files.exists(remembered)) {
      String classPath = Files.readString(remembered);
      if (isWhole(classPath)) {
        return classPath;
      }
    }
    String classPath = fetch(scratch);
    Files.createDirectories(cacheFolder());
    // Another shard may be reading it.
    Path draft = Files.writeString(Files.createTempFile(cacheFolder(), "spark", ".tmp"), classPath);
    Files.move(draft, remembered, StandardCopyOption.ATOMIC_MOVE);
    return classPath;
  }

  private static String installedIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new IOException("SPARK_HOME is set, but " + folder + " is not a folder.");
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.toAbsolutePath().toString())
          .filter(file -> file.endsWith(".jar"))
          .sorted()
          .collect(Collectors.joining(File.pathSeparator));
    }
  }

  private static boolean isWhole(String classPath) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(classPath)
        .allMatch(jar -> Files.isRegularFile(Path.of(jar)));
  }

  private static Path cacheFolder() {
    String cache = System.getenv("XDG_CACHE_HOME");
    return cache == null || cache.isEmpty()
        ? Path.of(System.getProperty("user.home"), ".cache", "touchstone")
        : Path.of(cache, "touchstone");
  }

  private static String fetch(Path scratch) throws IOException {
    System.err.println("Fetching Spark " + VERSION + " with Maven, once. SPARK_HOME avoids this.");
    Path log = scratch.resolve("maven.log");
    Process maven =
        new ProcessBuilder(
                File.separatorChar == '\\' ? "mvn.cmd" : "mvn",
                "--batch-mode",
                "--quiet",
                "-Dspark.version=" + VERSION,
                "-Dmdep.outputFile=classpath",
                BUILD_CLASS_PATH)
            .directory(scratch.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    if (maven.onExit().join().exitValue() != 0) {
      throw new IOException("Maven could not fetch it.\n" + Files.readString(log));
    }
    return Files.readString(scratch.resolve("classpath")).strip();
  }
}
