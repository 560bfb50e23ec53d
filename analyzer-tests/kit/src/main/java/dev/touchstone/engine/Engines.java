package dev.touchstone.engine;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.analyzer.Session;
import dev.touchstone.engine.spark.SparkLaunch;
import dev.touchstone.rewrite.StepListener;
import dev.touchstone.transcript.Responder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens engines by the names that the command line uses. */
public final class Engines {
  /** How long one answer may take, unless the caller says otherwise. */
  public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);

  private Engines() {}

  /** The reference: Touchstone's analyzer and evaluator, in this process. */
  public static Engine touchstone() {
    return touchstone(null);
  }

  /** As {@link #touchstone()}, and shows each rewrite step to the listener. */
  public static Engine touchstone(@Nullable StepListener listener) {
    Responder responder = new Responder(Session.empty(), listener);
    return request -> LargeStack.call(() -> responder.answer(request));
  }

  /** As {@link #open(String, List, Duration)}, with drivers from the class path. */
  public static Engine open(String name) {
    return open(name, List.of(), DEFAULT_TIMEOUT);
  }

  /**
   * A supervised engine, which starts at its first request. A statement that might reach outside
   * it, such as one with a LOCATION, is not sent, and its answer is unsupported.
   *
   * @param name {@code touchstone}, {@code spark}, {@code spark-single-pass}, {@code jdbc:URL},
   *     {@code exec:COMMAND} or {@code transcript:FILE}
   * @param drivers jars that hold a JDBC driver
   * @throws EngineUnavailableException if the name is none of those
   */
  public static Engine open(String name, List<Path> drivers, Duration timeout) {
    Secrets secrets = new Secrets(name);
    Engine engine = new SupervisedEngine(launcher(name, drivers, secrets), timeout);
    if (name.equals("touchstone")) {
      return engine;
    }
    return new RedactedEngine(
        name.startsWith("transcript:") ? engine : new GatedEngine(engine, name.startsWith("spark")),
        secrets);
  }

  /** Whether instances are known to share nothing and to be light, so that many may run at once. */
  public static boolean scalesOut(String name) {
    return name.equals("touchstone") || name.startsWith("jdbc:") || name.startsWith("transcript:");
  }

  private static Supplier<Engine> launcher(String name, List<Path> drivers, Secrets secrets) {
    String argument = name.substring(name.indexOf(':') + 1);
    String kind = name.substring(0, name.length() - argument.length());
    if (argument.isBlank() && !kind.isEmpty()) {
      throw new EngineUnavailableException("The engine " + kind + " needs more after its colon.");
    }
    return switch (kind.isEmpty() ? name : kind) {
      case "touchstone" -> Engines::touchstone;
      case "spark" -> () -> spark(false);
      case "spark-single-pass" -> () -> spark(true);
      case "jdbc:" -> () -> new JdbcEngine(name, drivers, secrets);
      case "exec:" -> () -> ProcessEngine.ofShellCommand(argument);
      case "transcript:" -> () -> new RecordedEngine(Path.of(argument));
      default ->
          throw new EngineUnavailableException(
              "Unknown engine \""
                  + secrets.hide(name)
                  + "\". Use touchstone, spark, spark-single-pass, "
                  + "jdbc:URL, exec:COMMAND or transcript:FILE.");
    };
  }

  /** The child alone, with no gate before it. */
  static Engine spark(boolean isSinglePass) {
    try {
      SparkLaunch launch = SparkLaunch.prepare();
      return new ProcessEngine(launch.command(isSinglePass), launch::deleteFiles);
    } catch (IOException e) {
      throw new EngineUnavailableException("Cannot start Spark", e);
    }
  }
}
