package dev.touchstone.conform;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.compare.Difference;
import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.compare.Level;
import dev.touchstone.compare.Sides;
import dev.touchstone.config.Redaction;
import dev.touchstone.conform.plan.Probe;
import dev.touchstone.conform.plan.Probes;
import dev.touchstone.conform.plan.Sheet;
import dev.touchstone.conform.result.Check;
import dev.touchstone.conform.result.Discovery;
import dev.touchstone.conform.result.Journal;
import dev.touchstone.fuzz.Shard;
import dev.touchstone.generate.model.Aim;
import dev.touchstone.generate.model.Mode;
import dev.touchstone.generate.value.Forms;
import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A systematic run through every function, cast, operator and relational feature, by type and mode.
 *
 * @param prelude commands that precede each table
 * @param isReferenceTouchstone if not, the reference is asked about every call, and not only about
 *     those that differ
 */
public record Conformance(
    SparkVersion version,
    Aim aim,
    Shard shard,
    Set<Level> levels,
    List<String> prelude,
    KnownDifferences known,
    boolean isReferenceTouchstone) {
  /** Hears of a run's progress, from any of its threads, but from one at a time. */
  public interface Listener {
    /** A run begins, with so many of its probes done by an earlier one. */
    void onStart(int probes, int done);

    void onFinding(Discovery finding, Difference difference) throws IOException;

    void onProbesDone(int count);
  }

  Mode firstMode() {
    return Mode.defaultOf(version);
  }

  /**
   * Runs the sheets that the journal lacks, and adds them to it.
   *
   * @param opener gives each job its engines, which are closed at the end
   * @param deadline no sheet is begun after it
   */
  public void run(
      Journal journal, Supplier<Sides> opener, int jobs, Instant deadline, Listener listener)
      throws IOException {
    Map<Sheet, List<Probe>> all = LargeStack.call(() -> Probes.of(version, aim));
    List<Sheet> sheets = List.copyOf(all.keySet());
    List<Sheet> own =
        IntStream.range(0, sheets.size()).filter(shard::has).mapToObj(sheets::get).toList();
    journal.plan(sheets.size(), own.size(), Forms.of(version).functions());
    Queue<Sheet> waiting =
        own.stream()
            .filter(sheet -> !journal.results().hasSheet(sheet.name()))
            .collect(Collectors.toCollection(ConcurrentLinkedQueue::new));
    ToIntFunction<Collection<Sheet>> size =
        some -> some.stream().map(all::get).mapToInt(List::size).sum();
    listener.onStart(size.applyAsInt(own), size.applyAsInt(own) - size.applyAsInt(waiting));
    Discoveries discoveries = new Discoveries(known, journal.results().findingNames());
    Troubles troubles = new Troubles();
    Runnable job =
        () -> {
          try (Sides sides = opener.get()) {
            Bench bench = new Bench(sides, isReferenceTouchstone, levels, firstMode());
            for (Sheet sheet = waiting.poll();
                sheet != null && Instant.now().isBefore(deadline);
                sheet = waiting.poll()) {
              runSheet(
                  new SheetRun(this, bench, sheet, discoveries, troubles),
                  sheet,
                  Objects.requireNonNull(all.get(sheet)),
                  journal,
                  listener);
            }
          } finally {
            // If this job has failed, the others stop too.
            waiting.clear();
          }
        };
    await(
        Stream.generate(
                () -> CompletableFuture.runAsync(job, work -> LargeStack.newThread(work).start()))
            .limit(Math.min(jobs, waiting.size()))
            .toArray(CompletableFuture<?>[]::new));
  }

  private static void runSheet(
      SheetRun run, Sheet sheet, List<Probe> probes, Journal journal, Listener listener) {
    List<String> setUp = new ArrayList<>();
    List<Check> checks =
        run.run(
            probes,
            setUp::addAll,
            (finding, difference) ->
                alone(
                    journal,
                    () -> {
                      listener.onFinding(finding, difference);
                      journal.add(finding);
                    }));
    alone(
        journal,
        () -> {
          journal.add(
              sheet.name(),
              setUp.stream().map(Redaction::sql).collect(Collectors.joining(";\n", "", ";")),
              checks);
          listener.onProbesDone(probes.size());
        });
  }

  private interface Writing {
    void run() throws IOException;
  }

  private static void alone(Journal journal, Writing writing) {
    synchronized (journal) {
      try {
        writing.run();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static void await(CompletableFuture<?>[] jobs) {
    try {
      CompletableFuture.allOf(jobs).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException thrown ? thrown : e;
    }
  }
}
