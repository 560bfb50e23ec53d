package dev.touchstone.function;

import dev.touchstone.expression.Expression;
import java.time.Instant;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Gives the {@link Interpreter} the values that depend on a row or on a query. */
@FunctionalInterface
public interface Bindings {
  /**
   * The value of a column, an outer reference, a subquery, an aggregate, a window expression, or
   * any other node that the interpreter does not know.
   */
  @Nullable Object valueOf(Expression expression);

  /** When the query started. An evaluator that runs whole queries should hold it still. */
  default Instant now() {
    return Instant.now();
  }

  /** The session's current catalog and database, if they are known. */
  default @Nullable ImmutableList<String> namespace() {
    return null;
  }
}
