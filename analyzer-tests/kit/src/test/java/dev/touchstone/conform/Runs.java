package dev.touchstone.conform;

import dev.touchstone.compare.Difference;
import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.compare.Level;
import dev.touchstone.compare.Sides;
import dev.touchstone.conform.result.Discovery;
import dev.touchstone.conform.result.Journal;
import dev.touchstone.conform.result.Results;
import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.fuzz.Shard;
import dev.touchstone.generate.model.Aim;
import dev.touchstone.transcript.Request;
import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** Runs of conform over a few functions, on engines with planted faults. */
public final class Runs {
  private Runs() {}

  /** Touchstone, after a change to the text of each query. */
  public static Engine rewriting(String from, String to) {
    Engine sound = Engines.touchstone();
    return request ->
        sound.answer(
            new Request(
                request.script(),
                request.sql().startsWith("SELECT")
                    ? request.sql().replace(from, to)
                    : request.sql(),
                request.run(),
                false));
  }

  public static Results of(Path folder, Engine engine, String... only) throws IOException {
    return of(folder, new Sides(Engines.touchstone(), engine, null), Shard.WHOLE, () -> {}, only);
  }

  static Results of(Path folder, Sides sides, Shard shard, Runnable afterEachSheet, String... only)
      throws IOException {
    Conformance run =
        new Conformance(
            SparkVersion.LATEST,
            new Aim(Set.of(only), Set.of()),
            shard,
            Level.ALL,
            List.of(),
            KnownDifferences.none(),
            true);
    try (Journal journal =
        Journal.open(
            Files.createDirectories(folder),
            new Results.Heading("mine", "Touchstone", ""),
            shard.toString(),
            false,
            earlier -> {})) {
      run.run(
          journal,
          () -> sides,
          1,
          Instant.MAX,
          new Conformance.Listener() {
            @Override
            public void onStart(int probes, int done) {}

            @Override
            public void onFinding(Discovery finding, Difference difference) {}

            @Override
            public void onProbesDone(int count) {
              afterEachSheet.run();
            }
          });
      return journal.results();
    }
  }
}
