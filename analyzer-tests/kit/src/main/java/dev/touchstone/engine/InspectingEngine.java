package dev.touchstone.engine;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Request;
import java.util.regex.Pattern;

/** Passes on only the statements that look at a catalog. */
record InspectingEngine(Engine engine) implements Engine {
  private static final Pattern INSPECTION = Pattern.compile("(?is)\\s*(?:SHOW|DESCRIBE)\\s[^;]*");

  @Override
  public Answer answer(Request request) {
    return INSPECTION.matcher(request.sql()).matches()
        ? engine.answer(request)
        : new Answer.Unsupported("a statement that is neither SHOW nor DESCRIBE");
  }

  @Override
  public void close() {
    engine.close();
  }
}
