package dev.touchstone.command;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import java.util.function.Supplier;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Gathers the faults of a command's independent parts, so that one does not hide the others. */
public final class Faults {
  private final MutableList<Fault> found = Lists.mutable.empty();

  /** The part's result, or null if it has faults. */
  public <T> @Nullable T attempt(Supplier<T> part) {
    try {
      return part.get();
    } catch (FaultException e) {
      found.add(e.fault());
    } catch (Rejection rejection) {
      found.addAllIterable(rejection.faults());
    }
    return null;
  }

  public void check(Runnable part) {
    attempt(
        () -> {
          part.run();
          return part;
        });
  }

  /** For parts that Spark resolves side by side, and not one after another. */
  public Faults byStage() {
    found.sortThisBy(Fault::stage);
    return this;
  }

  public Faults withoutUnsupported() {
    found.removeIf(Fault::isUnsupported);
    return this;
  }

  /** Throws the faults, if there are any. Spark reports the first. */
  public void raise() {
    if (found.notEmpty()) {
      throw new Rejection(found.distinct().toImmutable());
    }
  }
}
