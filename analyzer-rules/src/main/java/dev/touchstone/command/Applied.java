package dev.touchstone.command;

import dev.touchstone.command.session.SessionState;
import dev.touchstone.plan.Plan;
import java.util.Optional;

/**
 * What came of a statement: its effect on rows, and the state for the next one.
 *
 * @param result the resolved query whose rows it gives, if it gives any
 */
public record Applied(Effect effect, SessionState state, Optional<Plan> result) {
  public Applied(Effect effect, SessionState state) {
    this(effect, state, Optional.empty());
  }

  public Applied with(SessionState next) {
    return new Applied(effect, next, result);
  }

  public static Applied withoutEffect(SessionState state) {
    return new Applied(Effect.NONE, state);
  }
}
