package dev.touchstone.cli.kit;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.cli.common.VersionOption;
import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.compare.Level;
import dev.touchstone.compare.Sides;
import dev.touchstone.compare.Tally;
import dev.touchstone.config.Redaction;
import dev.touchstone.engine.Engine;
import dev.touchstone.engine.EngineChoice;
import dev.touchstone.engine.EngineUnavailableException;
import dev.touchstone.engine.Engines;
import dev.touchstone.rewrite.StepListener;
import dev.touchstone.script.Source;
import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The engine under test, and how it is compared with the reference. */
final class EngineOptions {
  private static final String TOUCHSTONE = "touchstone";

  @Option(
      names = "--engine",
      required = true,
      paramLabel = "ENGINE",
      description = EngineChoice.NAMES + ".")
  private String name = "";

  @Option(
      names = "--reference",
      paramLabel = "ENGINE",
      description = "The engine whose answers count as right. Default: touchstone.")
  private String referenceName = TOUCHSTONE;

  @Option(
      names = "--confirm",
      negatable = true,
      description =
          "Puts each difference to the same Spark without the plug-in. Default: only in conform.")
  private @Nullable Boolean confirms;

  @Mixin private final VersionOption spark = new VersionOption();

  @Option(names = "--driver", paramLabel = "JAR", description = "A jar with the JDBC driver.")
  private List<Path> drivers = new ArrayList<>();

  @Option(
      names = "--compare",
      split = ",",
      paramLabel = "LEVEL",
      description =
          "verdict, condition, schema, plan or rows. By default, all that both sides offer.")
  private List<Level> levels = new ArrayList<>();

  @Option(names = "--known", paramLabel = "FILE", description = "Differences that are expected.")
  private @Nullable Path known;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description =
          "After this long without an answer the engine hangs. Default: ${DEFAULT-VALUE}.")
  private int timeout = (int) Engines.DEFAULT_TIMEOUT.toSeconds();

  @Option(
      names = "--conf",
      paramLabel = "KEY=VALUE",
      description = "Sets a Spark setting on both sides.")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--catalog",
      paramLabel = "FILE",
      description =
          "A script that both sides run first. A table that needs a plug-in is made plain.")
  private List<Path> catalogs = new ArrayList<>();

  private @Nullable SparkVersion version;

  EngineChoice engine() {
    return EngineChoice.of(name, drivers, spark.given());
  }

  EngineChoice reference() {
    return EngineChoice.of(referenceName, drivers, version());
  }

  /**
   * The reference's version: the one that is asked for, else that of the engine's Spark, else the
   * latest.
   */
  SparkVersion version() {
    if (version == null) {
      version = spark.given() == null ? versionOfEngine() : spark.version();
    }
    return version;
  }

  private SparkVersion versionOfEngine() {
    try (Engine engine = open(engine())) {
      SparkVersion found = Engines.versionOf(engine);
      engine
          .sparkRelease()
          .filter(release -> Engines.versionOf(release).isEmpty())
          .ifPresent(
              release ->
                  System.err.println(
                      "Warning: the engine is Spark "
                          + Redaction.text(release)
                          + ", which Touchstone does not know, so the reference is Spark "
                          + found
                          + "."));
      return found;
    }
  }

  /** Makes confirming the default, for an engine that has a plug-in. */
  void confirmWherePossible() {
    if (confirms == null) {
      confirms = engine().withoutPlugin().isPresent();
    }
  }

  /** The engine that confirms differences, if one does. */
  Optional<EngineChoice> control() {
    return Objects.equals(confirms, true)
        ? Optional.of(
            engine()
                .withoutPlugin()
                .orElseThrow(
                    () ->
                        new EngineUnavailableException(
                            "--confirm needs an engine with a plug-in: comet or plugin:FILE.")))
        : Optional.empty();
  }

  /** Starts nothing yet. If Touchstone is the reference, the listener sees its steps. */
  Sides open(@Nullable StepListener listener) {
    Engine control = control().map(this::open).orElse(null);
    Engine reference =
        isReferenceTouchstone() ? Engines.touchstone(version(), listener) : open(reference());
    return new Sides(reference, open(engine()), control);
  }

  private Engine open(EngineChoice choice) {
    if (timeout < 1) {
      throw new EngineUnavailableException("--timeout must be at least 1.");
    }
    return choice.open(Duration.ofSeconds(timeout));
  }

  boolean isReferenceTouchstone() {
    return referenceName.equals(TOUCHSTONE);
  }

  boolean hasSettings() {
    return !settings.isEmpty();
  }

  boolean scalesOut() {
    return Engines.scalesOut(engine().name()) && Engines.scalesOut(reference().name());
  }

  Set<Level> levels() {
    return levels.isEmpty() ? Level.ALL : EnumSet.copyOf(levels);
  }

  KnownDifferences known() throws IOException {
    KnownDifferences given =
        known == null ? KnownDifferences.none() : KnownDifferences.read(known, name, version());
    // Against another Spark they would hide nothing but the plug-in's own faults.
    return engine().isOnSpark() && control().isEmpty() && !reference().isOnSpark()
        ? given.withFaultsOfSpark(version(), name)
        : given;
  }

  /** The settings and the catalog, as commands that the reference accepts. */
  List<String> prelude(Charset encoding) throws IOException {
    Prelude prelude = new Prelude(version());
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      prelude.set(setting.getKey(), setting.getValue());
    }
    for (Path catalog : catalogs) {
      Source.ofFile(catalog, encoding).forEachStatement(prelude::add);
    }
    return prelude.commands();
  }

  /** Prints the summary, and gives the status that it amounts to. */
  static ExitStatus conclude(Tally tally, Terminal terminal) {
    tally.summary().forEach(line -> terminal.out().println(terminal.palette().plain(line)));
    if (tally.unexplained() > 0) {
      return ExitStatus.REJECTED;
    }
    return tally.skipped() > 0 || tally.compared() == 0 ? ExitStatus.UNSUPPORTED : ExitStatus.OK;
  }
}
