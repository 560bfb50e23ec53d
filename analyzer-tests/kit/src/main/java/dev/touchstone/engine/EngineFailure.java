package dev.touchstone.engine;

/** An engine gave no answer. That is a finding about the statement, and not the end of a run. */
public final class EngineFailure extends RuntimeException {
  /** What happened instead of an answer. */
  public enum Kind {
    HANG,
    DEATH,
    RUBBISH
  }

  private final Kind kind;

  public EngineFailure(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }
}
