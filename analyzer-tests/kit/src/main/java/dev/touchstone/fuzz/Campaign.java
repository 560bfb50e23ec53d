package dev.touchstone.fuzz;

import dev.touchstone.compare.Difference;
import dev.touchstone.compare.Judgement;
import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.compare.Level;
import dev.touchstone.compare.ScriptComparison;
import dev.touchstone.compare.Sides;
import dev.touchstone.compare.Tally;
import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.generate.GeneratedQuery;
import dev.touchstone.generate.ScriptGenerator;
import dev.touchstone.generate.model.Profile;
import dev.touchstone.rewrite.StepListener;
import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Compares generated queries in parallel, a batch at a time. Results are taken up in the order of
 * the queries, so a seed gives the same findings with any number of jobs.
 *
 * @param count the number of queries in all shards together
 * @param prelude commands that precede each batch's own set-up
 */
public record Campaign(
    ScriptGenerator generator, int count, Shard shard, Set<Level> levels, List<String> prelude) {
  private static final int BATCH = ScriptGenerator.QUERIES_PER_SCRIPT;

  /** Hears of a campaign's progress, on the thread that runs it. */
  public interface Listener {
    void onFinding(Finding finding) throws IOException;

    default void onQueriesDone(int count) {}
  }

  /** Opens the engines of one job. */
  @FunctionalInterface
  public interface Opener {
    /** If Touchstone is the reference, it shows its steps to the listener. */
    Sides open(StepListener listener);
  }

  /** What a campaign came to. */
  public record Summary(Tally tally, Groups groups, Set<String> rulesFired) {}

  private record Compared(
      int firstQuery, List<Judgement> setUp, List<Judgement> queries, Set<String> rulesFired) {}

  /** A whole campaign that compares all that both sides offer. */
  public Campaign(long seed, int count) {
    this(new ScriptGenerator(seed, Profile.SPARK), count, Shard.WHOLE, Level.ALL, List.of());
  }

  /** The number of queries in this shard. */
  public int size() {
    return batches().map(this::sizeOf).sum();
  }

  /** Runs the campaign against Touchstone. */
  public Summary run(
      Supplier<? extends Engine> opener, int jobs, KnownDifferences known, Listener listener)
      throws IOException {
    SparkVersion version = generator.profile().version();
    return runOn(
        steps -> new Sides(Engines.touchstone(version, steps), opener.get(), null),
        jobs,
        Instant.MAX,
        known,
        listener);
  }

  /**
   * Runs the campaign on as many sets of engines as jobs, which it opens and closes. No query is
   * begun after the deadline.
   */
  public Summary runOn(
      Opener opener, int jobs, Instant deadline, KnownDifferences known, Listener listener)
      throws IOException {
    Summary summary = new Summary(new Tally(known), new Groups(), new TreeSet<>());
    try (Workers workers = new Workers(jobs, opener, levels)) {
      Deque<CompletableFuture<Compared>> pending = new ArrayDeque<>();
      PrimitiveIterator.OfInt batches =
          batches().takeWhile(batch -> Instant.now().isBefore(deadline)).iterator();
      while (batches.hasNext() || !pending.isEmpty()) {
        while (batches.hasNext() && pending.size() < 2 * jobs - 1) {
          int batch = batches.nextInt();
          pending.add(workers.submit(bench -> compare(batch, bench, deadline)));
        }
        Compared compared = Workers.await(pending.remove());
        takeUp(compared, new Triage(summary, known, workers, listener));
        summary.rulesFired().addAll(compared.rulesFired());
        listener.onQueriesDone(compared.queries().size());
      }
    }
    return summary;
  }

  private static void takeUp(Compared compared, Triage triage) throws IOException {
    for (Judgement judgement : compared.setUp()) {
      if (judgement instanceof Difference) {
        triage.add(compared.firstQuery(), judgement);
      }
    }
    for (int i = 0; i < compared.queries().size(); i++) {
      triage.add(compared.firstQuery() + i, compared.queries().get(i));
    }
  }

  private Compared compare(int index, Workers.Bench bench, Instant deadline) {
    ScriptComparison script = new ScriptComparison(bench.comparison(), prelude);
    bench.rulesFired().clear();
    // A catalog of the user's own begins with the prelude.
    List<Judgement> setUp =
        generator.catalog(index).setUp().stream()
            .skip(generator.own() == null ? 0 : prelude.size())
            .map(script::next)
            .toList();
    List<Judgement> queries =
        generator.queries(index).stream()
            .limit(sizeOf(index))
            .takeWhile(query -> Instant.now().isBefore(deadline))
            .map(GeneratedQuery::sql)
            .map(script::next)
            .toList();
    return new Compared(index * BATCH + 1, setUp, queries, Set.copyOf(bench.rulesFired()));
  }

  private IntStream batches() {
    return IntStream.range(0, (count - 1) / BATCH + 1).filter(shard::has);
  }

  private int sizeOf(int batch) {
    return Math.min(BATCH, count - batch * BATCH);
  }
}
