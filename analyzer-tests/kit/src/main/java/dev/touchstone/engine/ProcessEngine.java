package dev.touchstone.engine;

import dev.touchstone.engine.process.Family;
import dev.touchstone.engine.process.LastWords;
import dev.touchstone.engine.process.Lines;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Exchange;
import dev.touchstone.transcript.InvalidLineException;
import dev.touchstone.transcript.Request;
import dev.touchstone.transcript.TranscriptReader;
import dev.touchstone.transcript.TranscriptWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/** A child process that speaks the transcript protocol on its standard input and output. */
final class ProcessEngine implements Engine {
  private static final int MOST_BYTES = 16 << 20;
  private static final int MILLISECONDS_TO_CRASH = 10_000;
  private static final int LINES_OF_A_CRASH = 7;

  /** How long a second line is waited for, after an answer that does not repeat its statement. */
  private static final Duration FIRST_PAUSE = Duration.ofMillis(50);

  private static final Duration LATER_PAUSE = Duration.ofNanos(200_000);

  private final Family family;
  private final Runnable cleanUp;
  private final TranscriptWriter requests;
  private final Lines answers;
  private final LastWords errors;
  private final AtomicBoolean isClosed = new AtomicBoolean();
  private boolean hasAnswered;

  /** Starts the process. The clean-up runs after it has ended. */
  ProcessEngine(ProcessBuilder command, Runnable cleanUp) {
    this.cleanUp = cleanUp;
    try {
      family = new Family(command);
      requests = new TranscriptWriter(family.head().getOutputStream());
    } catch (IOException e) {
      cleanUp.run();
      throw new EngineUnavailableException("Cannot start the engine", e);
    }
    answers = new Lines(family.head().getInputStream(), MOST_BYTES);
    errors = new LastWords(family.head().getErrorStream());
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
      if (hasAnswered && answers.hasBegun()) {
        throw rubbish("an extra line came after the answer to the statement before");
      }
      requests.write(request);
      requests.flush();
      byte[] line = answers.next();
      if (line == null) {
        throw death();
      }
      if (line[0] == '#' && family.endsWithin(MILLISECONDS_TO_CRASH)) {
        throw crash();
      }
      Answer answer =
          line.length < MOST_BYTES
              ? read(line, request)
              : new Answer.Unsupported("an answer that is too large");
      if (answers.hasBegun()) {
        throw rubbish("an extra line came after the answer");
      }
      hasAnswered = true;
      errors.forget();
      return answer;
    } catch (InvalidLineException e) {
      throw rubbish("not an answer: " + e.getMessage());
    } catch (IOException e) {
      throw death();
    }
  }

  private Answer read(byte[] line, Request request) throws IOException {
    Exchange exchange = new TranscriptReader(new ByteArrayInputStream(line)).nextExchange();
    Request repeated = exchange.request();
    if (repeated.sql().isEmpty()) {
      LockSupport.parkNanos((hasAnswered ? LATER_PAUSE : FIRST_PAUSE).toNanos());
    } else if (!repeated.sql().equals(request.sql())) {
      throw rubbish("the answer is to another statement");
    }
    return exchange.answer();
  }

  private static EngineFailure rubbish(String message) {
    return new EngineFailure(EngineFailure.Kind.RUBBISH, message);
  }

  /** A JVM reports a crash of native code on standard output, in lines that begin with a hash. */
  private EngineFailure crash() throws IOException {
    List<String> report = new ArrayList<>(List.of("exit status " + family.head().exitValue()));
    for (byte[] line = answers.next();
        line != null && report.size() < LINES_OF_A_CRASH;
        line = answers.next()) {
      String text = new String(line, StandardCharsets.UTF_8).replaceFirst("^#\\s*", "");
      if (!text.isEmpty()) {
        report.add(text);
      }
    }
    return new EngineFailure(EngineFailure.Kind.DEATH, String.join("\n", report));
  }

  private EngineFailure death() {
    String how =
        family.endsWithin(1000) ? "exit status " + family.head().exitValue() : "closed its output";
    return new EngineFailure(EngineFailure.Kind.DEATH, (how + "\n" + errors.text()).strip());
  }

  @Override
  public void close() {
    // Until they are gone, they may still write the files that are about to be removed.
    if (!isClosed.getAndSet(true)) {
      family.end();
      cleanUp.run();
    }
  }
}
