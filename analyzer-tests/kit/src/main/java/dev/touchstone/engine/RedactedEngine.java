package dev.touchstone.engine;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Request;
import java.util.Optional;
import java.util.function.Supplier;

/** Hides secrets in an engine's messages. Exceptions lose their causes, which would show them. */
record RedactedEngine(Engine engine, Secrets secrets) implements Engine {
  @Override
  public Answer answer(Request request) {
    secrets.noteStatement(request.sql());
    return hiding(() -> secrets.hide(engine.answer(request)));
  }

  @Override
  public Optional<String> sparkRelease() {
    return hiding(engine::sparkRelease);
  }

  private <T> T hiding(Supplier<T> work) {
    try {
      return work.get();
    } catch (EngineFailure e) {
      throw new EngineFailure(e.kind(), secrets.hide(String.valueOf(e.getMessage())));
    } catch (EngineUnavailableException e) {
      throw new EngineUnavailableException(secrets.hide(String.valueOf(e.getMessage())));
    }
  }

  @Override
  public void close() {
    engine.close();
  }
}
