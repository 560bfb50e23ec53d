package dev.touchstone.fuzz;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.compare.Comparison;
import dev.touchstone.compare.Level;
import dev.touchstone.compare.Sides;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Threads that each have a reference and an engine to themselves while they do a task. */
final class Workers implements AutoCloseable {
  /**
   * What a task works with.
   *
   * @param rulesFired grows as the reference analyzes
   */
  record Bench(Comparison comparison, Set<String> rulesFired) {}

  private final List<Sides> engines = new ArrayList<>();
  private final BlockingQueue<Bench> idle;
  private final ExecutorService threads;

  Workers(int count, Campaign.Opener opener, Set<Level> levels) {
    idle = new ArrayBlockingQueue<>(count);
    threads = Executors.newFixedThreadPool(count, LargeStack::newThread);
    for (int i = 0; i < count; i++) {
      Set<String> fired = ConcurrentHashMap.newKeySet();
      Sides sides = opener.open((rule, before, after, scope) -> fired.add(rule));
      engines.add(sides);
      idle.add(new Bench(new Comparison(sides, levels), fired));
    }
  }

  <T> CompletableFuture<T> submit(Function<Bench, T> task) {
    return CompletableFuture.supplyAsync(
        () -> {
          Bench bench = idle.remove();
          try {
            return task.apply(bench);
          } finally {
            idle.add(bench);
          }
        },
        threads);
  }

  /** The task's judgement, or what it threw. */
  static <T> T await(CompletableFuture<T> task) {
    try {
      return task.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException thrown ? thrown : e;
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
    engines.forEach(Sides::close);
  }
}
