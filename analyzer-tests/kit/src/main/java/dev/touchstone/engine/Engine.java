package dev.touchstone.engine;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Request;
import java.util.Optional;

/**
 * Answers statements, one at a time. When a request names another script than the one before it,
 * the engine starts again with an empty catalog and default settings.
 */
@FunctionalInterface
public interface Engine extends AutoCloseable {
  /**
   * What the engine makes of one statement.
   *
   * @throws EngineFailure if it hangs, dies or prints rubbish
   * @throws EngineUnavailableException if it cannot be started
   */
  Answer answer(Request request);

  /**
   * The Spark whose answers it means to give, such as {@code 4.1.2}, if it says. That decides the
   * reference's version.
   *
   * @throws EngineUnavailableException if it must be started to tell, and cannot be
   */
  default Optional<String> sparkRelease() {
    return Optional.empty();
  }

  @Override
  default void close() {}
}
