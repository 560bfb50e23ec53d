package dev.touchstone.engine;

import dev.touchstone.engine.gate.Gate;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Request;
import java.util.Optional;

/** Passes on only what the {@link Gate} allows. The rest is unsupported, and so is skipped. */
final class GatedEngine implements Engine {
  private final Engine engine;
  private final boolean isOurSpark;
  private String script = "";
  private Gate gate;

  GatedEngine(Engine engine, boolean isOurSpark) {
    this.engine = engine;
    this.isOurSpark = isOurSpark;
    this.gate = new Gate(isOurSpark);
  }

  @Override
  public Answer answer(Request request) {
    Gate current = request.script().equals(script) ? gate : new Gate(isOurSpark);
    Optional<String> objection = current.objection(request.sql());
    if (objection.isPresent()) {
      return new Answer.Unsupported(Gate.WITHHELD + objection.get());
    }
    // Only now does the engine leave its script, and forget that script's variables.
    script = request.script();
    gate = current;
    return engine.answer(request);
  }

  @Override
  public Optional<String> sparkRelease() {
    return engine.sparkRelease();
  }

  @Override
  public void close() {
    engine.close();
  }
}
