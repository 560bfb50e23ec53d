package dev.touchstone.cli;

import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.compare.Level;
import dev.touchstone.compare.Tally;
import dev.touchstone.engine.Engine;
import dev.touchstone.engine.EngineUnavailableException;
import dev.touchstone.engine.Engines;
import dev.touchstone.script.Source;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The engine under test, and how it is compared with the reference. */
final class EngineOptions {
  @Option(
      names = "--engine",
      required = true,
      paramLabel = "ENGINE",
      description =
          "touchstone, spark, spark-single-pass, jdbc:URL, exec:COMMAND or transcript:FILE.")
  private String name = "";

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

  Engine open() {
    if (timeout < 1) {
      throw new EngineUnavailableException("--timeout must be at least 1.");
    }
    return Engines.open(name, drivers, Duration.ofSeconds(timeout));
  }

  boolean scalesOut() {
    return Engines.scalesOut(name);
  }

  Set<Level> levels() {
    return levels.isEmpty() ? Level.ALL : EnumSet.copyOf(levels);
  }

  KnownDifferences known() throws IOException {
    return known == null ? KnownDifferences.none() : KnownDifferences.read(known, name);
  }

  /** The settings and the catalog, as commands that the reference accepts. */
  List<String> prelude(Charset encoding) throws IOException {
    Prelude prelude = new Prelude();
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
