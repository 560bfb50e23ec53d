package dev.touchstone.engine.spark;

import dev.touchstone.resource.Resources;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.Pattern;

/** The Spark that Maven fetches on first use. Its class path is remembered in the user's cache. */
final class FetchedSpark {
  private static final String BUILD_CLASS_PATH =
      "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath";

  private FetchedSpark() {}

  static String classPath() throws IOException {
    Path remembered = cacheFolder().resolve("spark-" + SparkJars.VERSION + ".classpath");
    if (Files.exists(remembered)) {
      String classPath = Files.readString(remembered);
      if (isWhole(classPath)) {
        return classPath;
      }
    }
    String classPath = fetch();
    Files.createDirectories(cacheFolder());
    // Another shard may be reading it.
    Path draft = Files.writeString(Files.createTempFile(cacheFolder(), "spark", ".tmp"), classPath);
    Files.move(draft, remembered, StandardCopyOption.ATOMIC_MOVE);
    return classPath;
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

  /** The download is long, so it may well be interrupted. Nothing of it outlasts this process. */
  private static String fetch() throws IOException {
    System.err.println(
        "Fetching Spark " + SparkJars.VERSION + " with Maven, once. SPARK_HOME avoids this.");
    Path project = untilExit(Files.createTempDirectory("touchstone-maven"));
    Path log = untilExit(project.resolve("maven.log"));
    Path classPath = untilExit(project.resolve("classpath"));
    Files.writeString(
        untilExit(project.resolve("pom.xml")), Resources.text(FetchedSpark.class, "pom.xml"));
    Process maven = startMaven(classPath, log);
    Runtime.getRuntime().addShutdownHook(new Thread(maven::destroyForcibly));
    int status = maven.onExit().join().exitValue();
    if (status != 0) {
      throw new IOException("Maven ended with status " + status + ".\n" + Files.readString(log));
    }
    return Files.readString(classPath).strip();
  }

  private static Process startMaven(Path classPath, Path log) throws IOException {
    try {
      return new ProcessBuilder(
              File.separatorChar == '\\' ? "mvn.cmd" : "mvn",
              "--batch-mode",
              "--quiet",
              "-Dspark.version=" + SparkJars.VERSION,
              "-Dmdep.outputFile=" + classPath.getFileName(),
              BUILD_CLASS_PATH)
          .directory(classPath.toFile().getParentFile())
          .redirectErrorStream(true)
          .redirectOutput(log.toFile())
          .start();
    } catch (IOException e) {
      throw new IOException("mvn does not run. Put Maven on the PATH, or set SPARK_HOME.", e);
    }
  }

  private static Path untilExit(Path file) {
    file.toFile().deleteOnExit();
    return file;
  }
}
