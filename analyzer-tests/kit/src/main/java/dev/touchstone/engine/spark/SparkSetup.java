package dev.touchstone.engine.spark;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which Spark a child process is to run, with which plug-in, and how. Choosing one fetches nothing.
 */
public final class SparkSetup {
  /** How the child analyzes and runs queries. */
  public enum Mode {
    /** With code generation and adaptive execution. */
    PRODUCTION,
    /** Without either, which answers a tiny query sooner. */
    INTERPRETED,
    /** As {@link #INTERPRETED}, with the single-pass analyzer. */
    SINGLE_PASS
  }

  private static final String PLUGIN_SETTINGS = "plugin.properties";
  private final Distribution spark;
  private final Plugin plugin;
  private final Mode mode;

  private SparkSetup(Distribution spark, Plugin plugin, Mode mode) {
    this.spark = spark;
    this.plugin = plugin;
    this.mode = mode;
  }

  /**
   * Spark alone: the version or release that is asked for, else that of SPARK_HOME, else the
   * latest.
   */
  public static SparkSetup plain(@Nullable String asked, Mode mode) throws IOException {
    return new SparkSetup(
        Distribution.choose(asked, System.getenv("SPARK_HOME")), Plugin.NONE, mode);
  }

  /** Spark with one of the plug-ins that the kit knows by name. */
  public static SparkSetup withPlugin(String name, @Nullable String asked) throws IOException {
    return with(Plugin.builtIn(name), asked);
  }

  /** Spark with the plug-in that a file describes. */
  public static SparkSetup withPlugin(Path file, @Nullable String asked) throws IOException {
    return with(Plugin.read(file), asked);
  }

  private static SparkSetup with(Plugin plugin, @Nullable String asked) throws IOException {
    String own = plugin.spark();
    String wanted = asked == null || (own != null && own.startsWith(asked + ".")) ? own : asked;
    return new SparkSetup(
        Distribution.choose(wanted, System.getenv("SPARK_HOME")), plugin, Mode.PRODUCTION);
  }

  /** The same Spark with no plug-in. */
  public SparkSetup withoutPlugin() {
    return new SparkSetup(spark, Plugin.NONE, mode);
  }

  public boolean hasPlugin() {
    return plugin != Plugin.NONE;
  }

  /** The release, such as {@code 4.1.2}. */
  public String number() {
    return spark.number();
  }

  /** The release, and the plug-in's jars. */
  public String description() {
    Stream<String> jars =
        Stream.concat(
            plugin.artifactsFor(spark).stream()
                .map(artifact -> artifact.replaceFirst(".*?:", "").replace(':', ' ')),
            plugin.files().stream().map(file -> String.valueOf(file.getFileName())));
    return Stream.concat(Stream.of("Spark " + number()), jars).collect(Collectors.joining(", "));
  }

  /** Fetches what is not here yet, and compiles the child's program. */
  public ChildProgram prepare() throws IOException {
    List<Path> jars = new ArrayList<>(spark.jars());
    jars.addAll(plugin.files());
    for (String artifact : plugin.artifactsFor(spark)) {
      jars.addAll(Maven.jarsOf(artifact));
    }
    // A setting may be a secret, and anyone can read a command line.
    Properties settings = new Properties();
    settings.putAll(plugin.settings());
    StringWriter text = new StringWriter();
    settings.store(text, null);
    return ChildProgram.prepare(
        List.of("SparkChild", "Confinement", "SparkPipe", "Execution", "Errors"),
        jars.stream().distinct().toList(),
        Map.of(PLUGIN_SETTINGS, text.toString()),
        List.of(mode.name(), String.valueOf(hasPlugin()), PLUGIN_SETTINGS));
  }
}
