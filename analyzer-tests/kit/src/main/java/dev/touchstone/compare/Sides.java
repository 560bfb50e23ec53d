package dev.touchstone.compare;

import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import org.jspecify.annotations.Nullable;

/**
 * The engines of one comparison. Closing it closes them.
 *
 * @param control the engine without its plug-in, which confirms each difference; or null
 */
public record Sides(Engine reference, Engine engine, @Nullable Engine control)
    implements AutoCloseable {
  /** The engine against Touchstone, in the engine's version. */
  public static Sides of(Engine engine) {
    return new Sides(Engines.touchstone(Engines.versionOf(engine), null), engine, null);
  }

  @Override
  public void close() {
    try (reference;
        engine) {
      if (control != null) {
        control.close();
      }
    }
  }
}
