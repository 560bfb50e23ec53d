package dev.touchstone.engine;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Exchange;
import dev.touchstone.transcript.InvalidLineException;
import dev.touchstone.transcript.Request;
import dev.touchstone.transcript.TranscriptReader;
import dev.touchstone.transcript.TranscriptWriter;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;

/** A child process that speaks the transcript protocol on its standard input and output. */
final class ProcessEngine implements Engine {
  private static final int ERROR_LINES_KEPT = 8;
  private static final int SECONDS_TO_DIE = 5;

  private final Process process;
  private final Runnable cleanUp;
  private final TranscriptWriter requests;
  private final TranscriptReader answers;
  private final Deque<String> lastErrors = new ConcurrentLinkedDeque<>();
  private final Thread errorReader = new Thread(this::readErrors, "engine-errors");

  /** Starts the process. The clean-up runs after it has ended. */
  ProcessEngine(ProcessBuilder command, Runnable cleanUp) {
    this.cleanUp = cleanUp;
    try {
      process = command.start();
      requests = new TranscriptWriter(process.getOutputStream());
    } catch (IOException e) {
      cleanUp.run();
      throw new EngineUnavailableException("Cannot start the engine", e);
    }
    answers = new TranscriptReader(process.getInputStream());
    errorReader.setDaemon(true);
    errorReader.start();
  }

  /** Starts a command line as the user's shell would. */
  static ProcessEngine ofShellCommand(String command) {
    boolean isWindows = System.getProperty("os.name", "").startsWith("Windows");
    return new ProcessEngine(
        isWindows
            ? new ProcessBuilder("cmd", "/c", command)
            : new ProcessBuilder("sh", "-c", command),
        () -> {});
  }

  @Override
  public Answer answer(Request request) {
    try {
      requests.write(request);
      requests.flush();
      if (!answers.hasNext()) {
        throw death();
      }
      Exchange exchange = answers.nextExchange();
      String repeated = exchange.request().sql();
      if (!repeated.isEmpty() && !repeated.equals(request.sql())) {
        throw new EngineFailure(EngineFailure.Kind.RUBBISH, "the answer is to another statement");
      }
      return exchange.answer();
    } catch (InvalidLineException e) {
      throw new EngineFailure(EngineFailure.Kind.RUBBISH, "not an answer: " + e.getMessage());
    } catch (IOException e) {
      throw death();
    }
  }

  private EngineFailure death() {
    String how = hasEnded() ? "exit status " + process.exitValue() : "closed its output";
    return new EngineFailure(
        EngineFailure.Kind.DEATH, (how + "\n" + String.join("\n", lastErrors)).strip());
  }

  private void readErrors() {
    try (BufferedReader errors =
        new BufferedReader(
            new InputStreamReader(process.getErrorStream(), StandardCharsets.UTF_8))) {
      for (String line = errors.readLine(); line != null; line = errors.readLine()) {
        lastErrors.addLast(line);
        if (lastErrors.size() > ERROR_LINES_KEPT) {
          lastErrors.removeFirst();
        }
      }
    } catch (IOException e) {
      lastErrors.addLast(e.toString());
    }
  }

  /** Waits a moment for the process to end, and for its last words. */
  private boolean hasEnded() {
    try {
      if (process.waitFor(1, TimeUnit.SECONDS)) {
        errorReader.join(1000);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return !process.isAlive();
  }

  /** Ends the input, so that the process can tidy up, and kills whatever is left. */
  @Override
  public void close() {
    List<ProcessHandle> descendants = process.descendants().toList();
    // Closing blocks while a request is stuck in a full pipe.
    CompletableFuture<Void> unused = CompletableFuture.runAsync(this::endInput);
    if (!hasEnded()) {
      process.toHandle().destroyForcibly();
    }
    descendants.forEach(ProcessHandle::destroyForcibly);
    // Until it is gone, it may still write the files that are about to be removed.
    process.onExit().completeOnTimeout(process, SECONDS_TO_DIE, TimeUnit.SECONDS).join();
    cleanUp.run();
  }

  private void endInput() {
    try {
      process.getOutputStream().close();
    } catch (IOException e) {
      // The process has stopped reading, which is all that closing would have told it.
    }
  }
}
