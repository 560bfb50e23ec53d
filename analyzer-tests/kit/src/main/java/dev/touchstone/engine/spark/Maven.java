package dev.touchstone.engine.spark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Jars that Maven fetches on first use. Their class path is remembered in the user's cache. */
public final class Maven {
  private static final String BUILD_CLASS_PATH =
      "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath";
  private static final Pattern COORDINATES =
      Pattern.compile("(\\w[\\w.-]*):(\\w[\\w.-]*):(\\w[\\w.-]*)");
  private static final String PROJECT =
      """
    <project xmlns="http://maven.apache.org/POM/4.0.0">
      <modelVersion>4.0.0</modelVersion>
      <groupId>dev.touchstone</groupId><artifactId>class-path</artifactId><version>1</version>
      <dependencies><dependency>
        <groupId>$1</groupId><artifactId>$2</artifactId><version>$3</version>
      </dependency></dependencies>
    </project>
    """;

  private Maven() {}

  /** The jars of {@code GROUP:ARTIFACT:VERSION} and of all that it depends on. */
  public static synchronized List<Path> jarsOf(String artifact) throws IOException {
    Matcher parts = COORDINATES.matcher(artifact);
    if (!parts.matches()) {
      throw new IOException("\"" + artifact + "\" is not GROUP:ARTIFACT:VERSION.");
    }
    Path remembered = cacheFolder().resolve(artifact.replace(':', '+') + ".classpath");
    if (Files.exists(remembered)) {
      List<Path> jars = split(Files.readString(remembered));
      if (jars.stream().allMatch(Files::isRegularFile)) {
        return jars;
      }
    }
    System.err.println("Fetching " + artifact + " with Maven, once.");
    String classPath = fetch(parts.replaceFirst(PROJECT));
    Files.createDirectories(cacheFolder());
    // Another shard may be reading it.
    Path draft = Files.writeString(Files.createTempFile(cacheFolder(), "jars", ".tmp"), classPath);
    Files.move(draft, remembered, StandardCopyOption.ATOMIC_MOVE);
    return split(classPath);
  }

  private static List<Path> split(String classPath) {
    return Pattern.compile(File.pathSeparator).splitAsStream(classPath).map(Path::of).toList();
  }

  private static Path cacheFolder() {
    String cache = System.getenv("XDG_CACHE_HOME");
    return cache == null || cache.isEmpty()
        ? Path.of(System.getProperty("user.home"), ".cache", "touchstone")
        : Path.of(cache, "touchstone");
  }

  /** The download is long, so it may well be interrupted. Nothing of it outlasts this process. */
  private static String fetch(String pom) throws IOException {
    Path project = untilExit(Files.createTempDirectory("touchstone-maven"));
    Path log = untilExit(project.resolve("maven.log"));
    Path classPath = untilExit(project.resolve("classpath"));
    Files.writeString(untilExit(project.resolve("pom.xml")), pom);
    Process maven = start(classPath, log);
    Runtime.getRuntime().addShutdownHook(new Thread(maven::destroyForcibly));
    int status = maven.onExit().join().exitValue();
    if (status != 0) {
      throw new IOException("Maven ended with status " + status + ".\n" + Files.readString(log));
    }
    return Files.readString(classPath).strip();
  }

  private static Process start(Path classPath, Path log) throws IOException {
    try {
      return new ProcessBuilder(
              File.separatorChar == '\\' ? "mvn.cmd" : "mvn",
              "--batch-mode",
              "--quiet",
              "-Dmdep.outputFile=" + classPath.getFileName(),
              BUILD_CLASS_PATH)
          .directory(classPath.toFile().getParentFile())
          .redirectErrorStream(true)
          .redirectOutput(log.toFile())
          .start();
    } catch (IOException e) {
      throw new IOException(
          "mvn does not run. Put Maven on the PATH, or for Spark set SPARK_HOME.", e);
    }
  }

  private static Path untilExit(Path file) {
    file.toFile().deleteOnExit();
    return file;
  }
}
