package dev.touchstone.engine.spark;

import dev.touchstone.resource.Resources;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** What one Spark child process needs: a scratch folder, its program, and its command line. */
public final class SparkLaunch {
  private static final List<String> SOURCES =
      List.of("SparkChild.java", "Confinement.java", "SparkPipe.java");
  private static final String MAIN_CLASS = "dev.touchstone.engine.spark.SparkChild";
  private static final String CLASSES = "classes";
  private static final String DATA = "data";
  private static final String LOGGING = "log4j2.properties";
  private static final List<String> OPENED_PACKAGES =
      List.of(
          "java.lang",
          "java.lang.invoke",
          "java.nio",
          "java.net",
          "java.util",
          "sun.nio.ch",
          "sun.util.calendar");

  /** These would move the child's files, or clash with its options. Windows needs HADOOP_HOME. */
  private static final Pattern WITHHELD_VARIABLE =
      Pattern.compile(
          "SPARK_.*|HADOOP_(?!HOME).*|LOCAL_DIRS|JAVA_TOOL_OPTIONS|(JDK)?_JAVA_OPTIONS");

  private final Path scratch;

  private SparkLaunch(Path scratch) {
    this.scratch = scratch;
  }

  /** Fetches Spark if it is not here yet, and makes the scratch folder. */
  public static SparkLaunch prepare() throws IOException {
    String classPath = SparkJars.classPath();
    SparkLaunch launch =
        new SparkLaunch(Files.createTempDirectory("touchstone-spark").toRealPath());
    // Compiling takes seconds, and no engine exists yet that would tidy up after Ctrl-C.
    Thread tidyUp = new Thread(launch::deleteOnceWritten);
    Runtime.getRuntime().addShutdownHook(tidyUp);
    try {
      launch.writeFiles(classPath);
      return launch;
    } catch (IOException e) {
      launch.deleteFiles();
      throw e;
    } finally {
      withdraw(tidyUp);
    }
  }

  private static void withdraw(Thread hook) throws IOException {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException e) {
      throw new IOException("this process is ending.", e);
    }
  }

  private synchronized void deleteOnceWritten() {
    deleteFiles();
  }

  private synchronized void writeFiles(String classPath) throws IOException {
    Files.createDirectory(scratch.resolve(DATA));
    copy(LOGGING);
    compile(classPath);
    // The class path is too long for some systems' command lines.
    String escaped =
        (CLASSES + File.pathSeparator + classPath).replace("\\", "\\\\").replace("\"", "\\\"");
    Files.writeString(scratch.resolve("class-path"), "-cp \"" + escaped + "\"");
  }

  private Path copy(String resource) throws IOException {
    return Files.writeString(
        scratch.resolve(resource), Resources.text(SparkLaunch.class, resource));
  }

  private void compile(String classPath) throws IOException {
    ToolProvider javac =
        ToolProvider.findFirst("javac")
            .orElseThrow(() -> new IOException("it needs a JDK, and this Java has no compiler."));
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-nowarn", "-cp", classPath));
    arguments.addAll(List.of("-d", scratch.resolve(CLASSES).toString()));
    for (String source : SOURCES) {
      arguments.add(copy(source).toString());
    }
    StringWriter messages = new StringWriter();
    PrintWriter log = new PrintWriter(messages, true);
    if (javac.run(log, log, arguments.toArray(String[]::new)) != 0) {
      throw new IOException("its program does not compile against these jars.\n" + messages);
    }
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
    command.add("-Djava.io.tmpdir=" + scratch.resolve(DATA));
    command.add("-Duser.home=" + scratch.resolve(DATA));
    // Its file would lie in /tmp, whatever the temporary folder is.
    command.add("-XX:-UsePerfData");
    command.add("-Dlog4j2.configurationFile=" + LOGGING);
    command.add(MAIN_CLASS);
    command.add(String.valueOf(isSinglePass));
    ProcessBuilder builder = new ProcessBuilder(command).directory(scratch.toFile());
    builder.environment().keySet().removeIf(WITHHELD_VARIABLE.asMatchPredicate());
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
