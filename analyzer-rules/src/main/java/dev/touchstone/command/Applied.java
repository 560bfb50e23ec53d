package dev.touchstone.command;

import dev.touchstone.command.session.SessionState;

/** What came of a command: its effect on rows, and the state for the next statement. */
public record Applied(Effect effect, SessionState state) {
  public static Applied withoutEffect(SessionState state) {
    return new Applied(Effect.NONE, state);
  }
}
