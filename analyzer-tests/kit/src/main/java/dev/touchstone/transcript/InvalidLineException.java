package dev.touchstone.transcript;

import java.io.IOException;

/** A line is not what the protocol asks for. The reader that threw this can go on to the next. */
public final class InvalidLineException extends IOException {
  private final String script;
  private final transient Failure failure;

  InvalidLineException(String script, Failure failure) {
    super(failure.message());
    this.script = script;
    this.failure = failure;
  }

  /** The script that the line names, or the empty string. */
  public String script() {
    return script;
  }

  /** The error with which an engine answers the line. */
  public Failure failure() {
    return failure;
  }
}
