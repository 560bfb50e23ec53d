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
import java.util.Map;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one child JVM needs: a scratch folder, its program, and its command line. */
public final class ChildProgram {
  private static final String CLASSES = "classes";
  private static final int FEW_CORES = 4;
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

  private final List<String> mainAndArguments = new ArrayList<>();

  private ChildProgram(Path scratch) {
    this.scratch = scratch;
  }

  /** The client of a Spark Connect server. Its first request is the server's address. */
  public static ChildProgram connectClient() throws IOException {
    return prepare(
        List.of("ConnectPipe", "Errors"),
        Maven.jarsOf("org.apache.spark:spark-connect-client-jvm_2.13:4.3.0"),
        Map.of(),
        List.of());
  }

  /**
   * Makes the scratch folder, and compiles the program into it.
   *
   * @param classes those whose sources lie beside this one as resources, the main one first
   * @param files the names and texts of files for the folder
   */
  static ChildProgram prepare(
      List<String> classes, List<Path> jars, Map<String, String> files, List<String> arguments)
      throws IOException {
    String classPath =
        jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    ChildProgram launch =
        new ChildProgram(Files.createTempDirectory("touchstone-spark").toRealPath());
    launch.mainAndArguments.add(ChildProgram.class.getPackageName() + "." + classes.get(0));
    launch.mainAndArguments.addAll(arguments);
    // Compiling takes seconds, and no engine exists yet that would tidy up after Ctrl-C.
    Thread tidyUp = new Thread(launch::deleteOnceWritten);
    boolean isHooked = hook(tidyUp);
    try {
      launch.writeFiles(classes, classPath, files);
      return launch;
    } catch (IOException e) {
      launch.deleteFiles();
      throw e;
    } finally {
      if (isHooked) {
        withdraw(tidyUp);
      }
    }
  }

  /**
   * False if this process is ending already, as when a client is started to tidy up after another.
   */
  private static boolean hook(Thread hook) {
    try {
      Runtime.getRuntime().addShutdownHook(hook);
      return true;
    } catch (IllegalStateException e) {
      return false;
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

  private synchronized void writeFiles(
      List<String> classes, String classPath, Map<String, String> files) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.writeString(scratch.resolve(file.getKey()), file.getValue());
    }
    Files.createDirectory(scratch.resolve(DATA));
    copy(LOGGING);
    compile(classes, classPath);
    // The class path is too long for some systems' command lines.
    String escaped =
        (CLASSES + File.pathSeparator + classPath).replace("\\", "\\\\").replace("\"", "\\\"");
    Files.writeString(scratch.resolve("class-path"), "-cp \"" + escaped + "\"");
  }

  private Path copy(String resource) throws IOException {
    return Files.writeString(
        scratch.resolve(resource), Resources.text(ChildProgram.class, resource));
  }

  private void compile(List<String> classes, String classPath) throws IOException {
    ToolProvider javac =
        ToolProvider.findFirst("javac")
            .orElseThrow(() -> new IOException("it needs a JDK, and this Java has no compiler."));
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-nowarn", "-cp", classPath));
    arguments.addAll(List.of("-d", scratch.resolve(CLASSES).toString()));
    for (String name : classes) {
      arguments.add(copy(name + ".java").toString());
    }
    StringWriter messages = new StringWriter();
    PrintWriter log = new PrintWriter(messages, true);
    if (javac.run(log, log, arguments.toArray(String[]::new)) != 0) {
      throw new IOException("its program does not compile against these jars.\n" + messages);
    }
  }

  /** The command, which listens on loopback only and keeps its files in the scratch folder. */
  public ProcessBuilder command() {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xms1g", "-Xmx3g", "-Xss16m", "-XX:+UseSerialGC", "@class-path"));
    if (Runtime.getRuntime().availableProcessors() <= FEW_CORES) {
      // The optimizing compiler would take more from the queries than it gives back.
      command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=400m"));
    }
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
    // Native code may crash, and a core dump would be as large as the heap.
    command.add("-XX:-CreateCoredumpOnCrash");
    command.addAll(mainAndArguments);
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
