package dev.touchstone.evaluate;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.tree.Origin;
import java.util.function.Supplier;

/** Stops a query that the evaluator cannot answer. */
final class Declining {
  private Declining() {}

  /** Says what is declined, to throw. */
  static FaultException of(Feature feature, Object... details) {
    return Fault.unsupported(feature, Origin.NONE, details).raise();
  }

  /** Does the work, and turns an exception of the evaluator's own into a refusal. */
  static <T> T onException(Supplier<T> work) {
    try {
      return work.get();
    } catch (FaultException e) {
      throw e;
    } catch (RuntimeException | StackOverflowError e) {
      throw of(Feature.INTERNAL_ERROR, e);
    }
  }
}
