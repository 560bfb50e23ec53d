package dev.touchstone.script;

import java.io.IOException;

/** Input that cannot be read as SQL text. The message names the file and the cause. */
public final class UnreadableInputException extends IOException {
  public UnreadableInputException(String source, String cause) {
    super(source + ": " + cause);
  }
}
