package dev.touchstone.engine;

import dev.touchstone.engine.spark.ChildProgram;
import dev.touchstone.engine.spark.SparkSetup;
import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An engine as a name on the command line stands for it. Choosing starts and fetches nothing. */
public final class EngineChoice {
  /** The names, for messages. */
  public static final String NAMES =
      "touchstone, spark, spark:VERSION, spark-interpreted, spark-single-pass, comet, plugin:FILE, connect:sc://HOST:PORT, jdbc:URL, exec:COMMAND or transcript:FILE";

  private final String name;
  private final String kind;
  private final List<Path> drivers;
  private final @Nullable SparkVersion asked;
  private final @Nullable SparkSetup spark;

  private EngineChoice(
      String name, List<Path> drivers, @Nullable SparkVersion asked, @Nullable SparkSetup spark) {
    this.name = name;
    this.kind = kindOf(name);
    this.drivers = List.copyOf(drivers);
    this.asked = asked;
    this.spark = spark;
  }

  /**
   * Reads a name.
   *
   * @param drivers jars that hold a JDBC driver
   * @param asked the Spark that the engine is to be; if null, the engine's own, or the latest
   * @throws EngineUnavailableException if the name is none of {@link #NAMES}, or what it names is
   *     missing
   */
  public static EngineChoice of(String name, List<Path> drivers, @Nullable SparkVersion asked) {
    String kind = kindOf(name);
    String argument = name.substring(kind.length());
    if (kind.endsWith(":") && argument.isBlank()) {
      throw new EngineUnavailableException("The engine " + kind + " needs more after its colon.");
    }
    String version = asked == null ? null : asked.toString();
    try {
      SparkSetup spark =
          switch (kind) {
            case "spark" -> SparkSetup.plain(version, SparkSetup.Mode.PRODUCTION);
            case "spark:" -> SparkSetup.plain(argument, SparkSetup.Mode.PRODUCTION);
            case "spark-interpreted" -> SparkSetup.plain(version, SparkSetup.Mode.INTERPRETED);
            case "spark-single-pass" -> SparkSetup.plain(version, SparkSetup.Mode.SINGLE_PASS);
            case "comet" -> SparkSetup.withPlugin(kind, version);
            case "plugin:" -> SparkSetup.withPlugin(Path.of(argument), version);
            case "touchstone", "connect:", "jdbc:", "exec:", "transcript:" -> null;
            default ->
                throw new EngineUnavailableException(
                    "Unknown engine \"" + new Secrets(name).hide(name) + "\". Use " + NAMES + ".");
          };
      return new EngineChoice(name, drivers, asked, spark);
    } catch (IOException e) {
      throw new EngineUnavailableException("Cannot start Spark", e);
    }
  }

  private static String kindOf(String name) {
    return name.contains(":") ? name.substring(0, name.indexOf(':') + 1) : name;
  }

  /** The name as it was given, which may hold a secret. */
  public String name() {
    return name;
  }

  /** The name without its secrets, and for an engine on Spark its versions. */
  public String description() {
    return new Secrets(name).hide(name) + (spark == null ? "" : " (" + spark.description() + ")");
  }

  /** Whether Spark's own faults are this engine's too. */
  public boolean isOnSpark() {
    return spark != null;
  }

  /** The same Spark without the plug-in, if this engine is one. */
  public Optional<EngineChoice> withoutPlugin() {
    return Optional.ofNullable(spark)
        .filter(SparkSetup::hasPlugin)
        .map(
            setup ->
                new EngineChoice(
                    "spark:" + setup.number(), List.of(), asked, setup.withoutPlugin()));
  }

  /**
   * A supervised engine, which starts at its first request. A statement that might reach outside
   * it, such as one with a LOCATION, is not sent, and its answer is unsupported.
   *
   * @param timeout how long one answer may take
   */
  public Engine open(Duration timeout) {
    Secrets secrets = new Secrets(name);
    Engine engine = new SupervisedEngine(() -> launch(secrets), timeout);
    if (!kind.equals("connect:")) {
      Optional<String> release =
          spark == null
              ? Optional.ofNullable(asked).map(SparkVersion::toString)
              : Optional.of(spark.number());
      engine = new ReleasedEngine(engine, release);
    }
    if (kind.equals("touchstone")) {
      return engine;
    }
    return new RedactedEngine(
        kind.equals("transcript:") ? engine : new GatedEngine(engine, isOnSpark()), secrets);
  }

  /** The engine alone, with no gate before it. */
  Engine launch(Secrets secrets) {
    if (spark != null) {
      try {
        ChildProgram program = spark.prepare();
        return new ProcessEngine(program.command(), program::deleteFiles);
      } catch (IOException e) {
        throw new EngineUnavailableException("Cannot start Spark", e);
      }
    }
    String argument = name.substring(kind.length());
    return switch (kind) {
      case "connect:" -> new ConnectEngine(argument, secrets);
      case "jdbc:" -> new JdbcEngine(name, drivers, secrets);
      case "exec:" -> ProcessEngine.ofShellCommand(argument);
      case "transcript:" -> new RecordedEngine(Path.of(argument));
      default -> Engines.touchstone(Objects.requireNonNullElse(asked, SparkVersion.LATEST), null);
    };
  }
}
