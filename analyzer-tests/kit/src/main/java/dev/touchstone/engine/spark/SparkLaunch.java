package dev.touchstone.engine.spark;

import dev.touchstone.resource.Resources;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What one Spark child process needs: a scratch folder, its program, and its command line. */
public final class SparkLaunch {
  private static final String PROGRAM = "SparkPipe.java";

  /** Newer JDKs run a source file only from the folder of its package. */
  private static final String PROGRAM_FOLDER = "dev/touchstone/engine/spark";

  private static final String LOGGING = "log4j2.properties";
  private static final List<String> OPTION_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");
  private static final List<String> OPENED_PACKAGES =
      List.of(
          "java.lang",
          "java.lang.invoke",
          "java.nio",
          "java.net",
          "java.util",
          "sun.nio.ch",
          "sun.util.calendar");

  private final Path scratch;

  private SparkLaunch(Path scratch) {
    this.scratch = scratch;
  }

  /** Fetches Spark if it is not here yet, and makes the scratch folder. */
  public static SparkLaunch prepare() throws IOException {
    String classPath = SparkJars.classPath();
    SparkLaunch launch = new SparkLaunch(Files.createTempDirectory("touchstone-spark"));
    try {
      launch.writeFiles(classPath);
      return launch;
    } catch (IOException e) {
      launch.deleteFiles();
      throw e;
    }
  }

  private void writeFiles(String classPath) throws IOException {
    Path folder = Files.createDirectories(scratch.resolve(PROGRAM_FOLDER));
    Files.writeString(folder.resolve(PROGRAM), Resources.text(SparkLaunch.class, PROGRAM));
    Files.writeString(scratch.resolve(LOGGING), Resources.text(SparkLaunch.class, LOGGING));
    // The class path is too long for some systems' command lines.
    String escaped = classPath.replace("\\", "\\\\").replace("\"", "\\\"");
    Files.writeString(scratch.resolve("class-path"), "-cp \"" + escaped + "\"");
  }

  /** The command, which listens on loopback only and keeps its files in the scratch folder. */
  public ProcessBuilder command(boolean isSinglePass) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xms1g", "-Xmx3g", "-Xss16m", "-XX:+UseSerialGC", "@class-path"));
    // Spark keeps generating classes, and each rise of this mark would cost a full collection.
    command.add("-XX:MetaspaceSize=512m");
    OPENED_PACKAGES.forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
    command.add("-Dfile.encoding=UTF-8");
    command.add("-Duser.timezone=UTC");
    command.add("-Djava.io.tmpdir=" + scratch);
    command.add("-Dlog4j2.configurationFile=" + LOGGING);
    command.add(PROGRAM_FOLDER + "/" + PROGRAM);
    command.add(String.valueOf(isSinglePass));
    ProcessBuilder builder = new ProcessBuilder(command).directory(scratch.toFile());
    // They are meant for other programs, and Java refuses to start with a second collector.
    builder.environment().keySet().removeAll(OPTION_VARIABLES);
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    return builder;
  }

  /** Removes the scratch folder, with the tables that Spark wrote there. */
  public void deleteFiles() {
    try (Stream<Path> files = Files.walk(scratch)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException | UncheckedIOException e) {
      System.err.println("Could not remove " + scratch + ": " + e.getMessage());
    }
  }
}
