package dev.touchstone.engine;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Exchange;
import dev.touchstone.transcript.Request;
import dev.touchstone.transcript.TranscriptReader;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Gives the answers of a transcript, for a statement that follows the same accepted commands. */
final class RecordedEngine implements Engine {
  private static final Answer NOT_RECORDED = new Answer.Unsupported("not in the transcript");

  private final State start = new State();
  private State state = start;
  private String script = "";

  RecordedEngine(Path transcript) {
    try {
      for (Exchange exchange : TranscriptReader.readAll(transcript)) {
        enter(exchange.request().script());
        state.answers.put(exchange.request().sql().strip(), exchange.answer());
        advance(exchange.request());
      }
    } catch (NoSuchFileException e) {
      throw new EngineUnavailableException(transcript + ": there is no such transcript");
    } catch (IOException e) {
      throw new EngineUnavailableException("Cannot read the transcript", e);
    }
    state = start;
  }

  @Override
  public Answer answer(Request request) {
    enter(request.script());
    return advance(request);
  }

  private void enter(String requested) {
    if (!requested.equals(script)) {
      script = requested;
      state = start;
    }
  }

  private Answer advance(Request request) {
    String sql = request.sql().strip();
    Answer answer = state.answers.getOrDefault(sql, NOT_RECORDED);
    if (answer instanceof Answer.Accepted) {
      state = state.after.computeIfAbsent(sql, unused -> new State());
    }
    return answer;
  }

  /** What was recorded after one sequence of commands. */
  private static final class State {
    final Map<String, Answer> answers = new HashMap<>();
    final Map<String, State> after = new HashMap<>();
  }
}
