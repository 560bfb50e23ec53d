package dev.touchstone.analyzer;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * Runs work on a thread whose stack holds the deepest tree within the limits, so that the code can
 * stay recursive. A program that analyzes many statements saves the hand-over by running on one.
 */
public final class LargeStack {
  /** Address space only: a page becomes memory when the recursion first reaches it. */
  private static final long STACK_BYTES = 1L << 30;

  private LargeStack() {}

  /** Gives the work's result, or throws what it threw. An interrupt is kept for the caller. */
  public static <T> T call(Supplier<T> work) {
    if (Thread.currentThread() instanceof Worker) {
      return work.get();
    }
    try {
      return CompletableFuture.supplyAsync(work, Pool.THREADS).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException thrown ? thrown : e;
    }
  }

  /** A daemon thread, not started yet, on which {@link #call} runs its work in place. */
  public static Thread newThread(Runnable work) {
    return new Worker(work);
  }

  private static final class Worker extends Thread {
    Worker(Runnable work) {
      super(null, work, "touchstone", STACK_BYTES);
      setDaemon(true);
    }
  }

  private static final class Pool {
    static final Executor THREADS = Executors.newCachedThreadPool(Worker::new);
  }
}
