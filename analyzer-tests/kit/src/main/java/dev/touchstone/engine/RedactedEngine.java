package dev.touchstone.engine;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Request;

/** Hides secrets in an engine's messages. Exceptions lose their causes, which would show them. */
record RedactedEngine(Engine engine, Secrets secrets) implements Engine {
  @Override
  public Answer answer(Request request) {
    secrets.noteStatement(request.sql());
    try {
      return secrets.hide(engine.answer(request));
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
