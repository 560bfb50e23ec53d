package dev.touchstone.engine;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.analyzer.Session;
import dev.touchstone.rewrite.StepListener;
import dev.touchstone.transcript.Responder;
import dev.touchstone.version.SparkVersion;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Opens engines by the names that the command line uses. */
public final class Engines {
  /** How long one answer may take, unless the caller says otherwise. */
  public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);

  private Engines() {}

  /** Whether instances are known to share nothing and to be light, so that many may run at once. */
  public static boolean scalesOut(String name) {
    return name.equals("touchstone") || name.startsWith("jdbc:") || name.startsWith("transcript:");
  }

  /** The reference: Touchstone's analyzer and evaluator, in this process. */
  public static Engine touchstone() {
    return touchstone(null);
  }

  /** As {@link #touchstone()}, and shows each rewrite step to the listener. */
  public static Engine touchstone(@Nullable StepListener listener) {
    return touchstone(SparkVersion.LATEST, listener);
  }

  /** The reference for one version of Spark. */
  public static Engine touchstone(SparkVersion version, @Nullable StepListener listener) {
    Responder responder = new Responder(Session.empty(version), listener);
    return new ReleasedEngine(
        request -> LargeStack.call(() -> responder.answer(request)),
        Optional.of(version.toString()));
  }

  /**
   * The version whose answers an engine should give: that of its Spark, or the latest if it names
   * none that Touchstone knows.
   */
  public static SparkVersion versionOf(Engine engine) {
    return engine.sparkRelease().flatMap(Engines::versionOf).orElse(SparkVersion.LATEST);
  }

  /** The version that a release such as {@code 4.1.2} belongs to, if Touchstone knows it. */
  public static Optional<SparkVersion> versionOf(String release) {
    try {
      return Optional.of(SparkVersion.of(release));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /** As {@link #open(String, List, Duration)}, with drivers from the class path. */
  public static Engine open(String name) {
    return open(name, List.of(), DEFAULT_TIMEOUT);
  }

  /**
   * A supervised engine, which starts at its first request. A statement that might reach outside
   * it, such as one with a LOCATION, is not sent, and its answer is unsupported.
   *
   * @param name one of {@link EngineChoice#NAMES}
   * @param drivers jars that hold a JDBC driver
   * @throws EngineUnavailableException if the name is none of those
   */
  public static Engine open(String name, List<Path> drivers, Duration timeout) {
    return EngineChoice.of(name, drivers, null).open(timeout);
  }

  /**
   * Reads the catalog of the Spark Connect server {@code connect:sc://HOST:PORT}. It sends only
   * SHOW and DESCRIBE, answers them with their rows, and makes nothing on the server.
   */
  public static Engine inspector(String name, Duration timeout) {
    String address = name.replaceFirst("^connect:", "");
    Engine server = new SupervisedEngine(() -> new ConnectClient(address), timeout);
    return new RedactedEngine(
        new GatedEngine(new InspectingEngine(server), false), new Secrets(name));
  }
}
