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
   * The rows of a resolved query, with values as a literal holds them.
   *
   * @throws dev.touchstone.error.FaultException with Spark's run-time error, or with what cannot be
   *     computed
   */
  List<List<@Nullable Object>> rows(Plan query, Settings settings);

  /**
   * Takes note of what a statement of a script does to rows. The script's outcome does not tell.
   */
  void step(Effect effect, Settings settings);
}
