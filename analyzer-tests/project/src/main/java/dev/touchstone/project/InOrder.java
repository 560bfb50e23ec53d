package dev.touchstone.project;

import dev.touchstone.analyzer.LargeStack;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/**
 * Does work on all cores, and hands the results over in order. Only a few batches are ever held.
 */
final class InOrder<T, R> implements AutoCloseable {
  private static final int BATCH = 32;
  private static final int THREADS = Runtime.getRuntime().availableProcessors();

  private final ExecutorService threads =
      Executors.newFixedThreadPool(THREADS, LargeStack::newThread);
  private final Deque<CompletableFuture<List<R>>> running = new ArrayDeque<>();
  private final Function<T, R> work;
  private final Project.Receiver<R> receiver;
  private List<T> batch = new ArrayList<>();

  InOrder(Function<T, R> work, Project.Receiver<R> receiver) {
    this.work = work;
    this.receiver = receiver;
  }

  void add(T item) throws IOException {
    batch.add(item);
    if (batch.size() == BATCH) {
      submit(2 * THREADS);
    }
  }

  void finish() throws IOException {
    submit(0);
  }

  private void submit(int mostRunning) throws IOException {
    List<T> items = batch;
    batch = new ArrayList<>();
    running.add(CompletableFuture.supplyAsync(() -> items.stream().map(work).toList(), threads));
    while (running.size() > mostRunning) {
      for (R result : next()) {
        receiver.accept(result);
      }
    }
  }

  private List<R> next() {
    try {
      return running.remove().join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException thrown ? thrown : e;
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
