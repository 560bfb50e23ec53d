package dev.touchstone.property;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.AroundTryHook;
import net.jqwik.api.lifecycle.Lifespan;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.lifecycle.Store;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import net.jqwik.api.lifecycle.TryLifecycleContext;

/**
 * Fails a property that discards more than a tenth of its queries. jqwik's own least bound is a
 * half.
 */
final class FewDiscards implements AroundPropertyHook, AroundTryHook {
  @Override
  public TryExecutionResult aroundTry(
      TryLifecycleContext context, TryExecutor trial, List<Object> parameters) {
    TryExecutionResult result = trial.execute(parameters);
    discards().add(result.status() == TryExecutionResult.Status.INVALID);
    return result;
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
    List<Boolean> tries = discards();
    PropertyExecutionResult result = property.execute();
    int discarded = Collections.frequency(tries, true);
    return result.status() == PropertyExecutionResult.Status.SUCCESSFUL
            && discarded * 10 > tries.size()
        ? result.mapToFailed(discarded + " of " + tries.size() + " queries were discarded.")
        : result;
  }

  private static List<Boolean> discards() {
    return Store.<List<Boolean>>getOrCreate(FewDiscards.class, Lifespan.PROPERTY, ArrayList::new)
        .get();
  }
}
