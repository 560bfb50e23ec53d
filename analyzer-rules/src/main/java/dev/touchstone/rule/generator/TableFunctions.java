package dev.touchstone.rule.generator;

import dev.touchstone.config.dialect.Platform;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.scope.Scope;
import org.jspecify.annotations.Nullable;

/** A platform that adds functions for FROM. */
public interface TableFunctions extends Platform {
  /**
   * The resolved rows of a call whose arguments are resolved; null if the platform has no function
   * of the name, which is in lower case.
   */
  @Nullable Plan bind(String name, UnresolvedTableValuedFunction call, Scope scope);
}
