package dev.touchstone.engine;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Request;
import java.util.Optional;

/** An engine whose Spark is known without starting it. */
record ReleasedEngine(Engine engine, Optional<String> sparkRelease) implements Engine {
  @Override
  public Answer answer(Request request) {
    return engine.answer(request);
  }

  @Override
  public void close() {
    engine.close();
  }
}
