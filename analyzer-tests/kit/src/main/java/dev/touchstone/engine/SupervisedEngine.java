package dev.touchstone.engine;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Watches an engine. One that hangs, throws or prints rubbish is closed; the next request starts
 * another, and replays the commands that the current script has had accepted.
 */
public final class SupervisedEngine implements Engine {
  private static final Request GREETING = new Request("greeting", "SELECT 1", false, false);
  private static final Duration TIME_TO_START = Duration.ofMinutes(5);
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(30);

  private final Supplier<? extends Engine> launcher;
  private final Duration timeout;
  private final List<Request> setUp = new ArrayList<>();
  private String script = "";
  private @Nullable Instance instance;

  /**
   * Starts nothing yet.
   *
   * @param timeout how long one answer may take, once the engine has started
   */
  public SupervisedEngine(Supplier<? extends Engine> launcher, Duration timeout) {
    this.launcher = launcher;
    this.timeout = timeout;
  }

  @Override
  public Answer answer(Request request) {
    if (!request.script().equals(script)) {
      script = request.script();
      setUp.clear();
    }
    try {
      Answer answer = running().ask(request, timeout);
      if (answer instanceof Answer.Accepted) {
        setUp.add(request);
      }
      return answer;
    } catch (EngineFailure failure) {
      close();
      throw failure;
    }
  }

  /** Starts the engine, to ask it. */
  @Override
  public Optional<String> sparkRelease() {
    return running().engine.sparkRelease();
  }

  private Instance running() {
    if (instance != null) {
      return instance;
    }
    Instance started = new Instance(launcher.get());
    instance = started;
    try {
      started.ask(GREETING, TIME_TO_START);
    } catch (EngineFailure failure) {
      close();
      throw new EngineUnavailableException("The engine does not answer SELECT 1", failure);
    }
    setUp.forEach(request -> started.ask(request, timeout));
    return started;
  }

  @Override
  public void close() {
    Instance closing = instance;
    instance = null;
    if (closing != null) {
      closing.close();
    }
  }

  /** One life of the engine, on a thread that can be abandoned. */
  private static final class Instance {
    private final Engine engine;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(LargeStack::newThread);
    private final Thread closeAtExit = new Thread(this::stop);
    private boolean isStopped;

    Instance(Engine engine) {
      this.engine = engine;
      try {
        Runtime.getRuntime().addShutdownHook(closeAtExit);
      } catch (IllegalStateException e) {
        stop();
        throw exiting(e);
      }
    }

    Answer ask(Request request, Duration limit) {
      try {
        return thread
            .submit(() -> engine.answer(request))
            .get(limit.toMillis(), TimeUnit.MILLISECONDS);
      } catch (TimeoutException e) {
        throw new EngineFailure(
            EngineFailure.Kind.HANG, "no answer in " + limit.toMillis() + " ms");
      } catch (RejectedExecutionException e) {
        throw new EngineUnavailableException("The engine has been stopped.");
      } catch (ExecutionException e) {
        if (e.getCause() instanceof EngineUnavailableException unavailable) {
          throw unavailable;
        }
        throw e.getCause() instanceof EngineFailure failure
            ? failure
            : new EngineFailure(EngineFailure.Kind.DEATH, String.valueOf(e.getCause()));
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new EngineUnavailableException("Interrupted while waiting for the engine.");
      }
    }

    /** The hook stays until the engine is closed, so that an exit meanwhile waits for that. */
    void close() {
      stop();
      try {
        Runtime.getRuntime().removeShutdownHook(closeAtExit);
      } catch (IllegalStateException e) {
        throw exiting(e);
      }
    }

    /** An engine that hangs may hang in closing too, and is then abandoned. */
    private synchronized void stop() {
      if (!isStopped) {
        isStopped = true;
        thread.shutdownNow();
        CompletableFuture.runAsync(engine::close, work -> LargeStack.newThread(work).start())
            .completeOnTimeout(null, TIME_TO_STOP.toMillis(), TimeUnit.MILLISECONDS)
            .join();
      }
    }

    /** A death while this process exits, as after Ctrl-C, is no finding. */
    private static EngineUnavailableException exiting(IllegalStateException cause) {
      return new EngineUnavailableException("Stopped", cause);
    }
  }
}
