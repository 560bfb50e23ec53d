package dev.touchstone.command;

import dev.touchstone.config.Settings;
import dev.touchstone.plan.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds the rows of tables, for the commands that need them: SET VAR, and a script's conditions.
 */
public interface RowStore {
  /** Knows no table, and so computes only what reads none. */
  RowStore NONE = new ConstantStore();

  /**
   * The rows of a resolved query, with values as {@link Literal} holds them.
   *
   * @throws FaultException with Spark's run-time error, or with what cannot be computed
   */
  List<List<@Nullable Object>> rows(Plan query, Settings settings);

  /** Takes note of a step of a script, before the script's outcome is known. */
  void step(Effect effect, Settings settings);
}
