package dev.touchstone.command;

/** What came of a command: its effect on rows, and the state for the next statement. */
public record Applied(Effect effect, SessionState state) {
  static Applied withoutEffect(SessionState state) {
    return new Applied(Effect.NONE, state);
  }
}
