package dev.touchstone.report;

import dev.touchstone.config.Redaction;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/**
 * A file or a folder that could not be read.
 *
 * @param source its name as the user gave it
 */
public record Unreadable(String source, IOException failure) {
  static final String CONDITION = "UNREADABLE_INPUT";

  /** Names the file and the cause. */
  public String message() {
    String cause = Redaction.text(describe(failure));
    return cause.startsWith(source) ? cause : source + ": " + cause;
  }

  /** The JDK's messages for the commonest failures hold only the path. */
  public static String describe(IOException failure) {
    String message = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    if (failure instanceof NoSuchFileException) {
      return message + ": there is no such file or folder";
    }
    return failure instanceof AccessDeniedException ? message + ": permission is denied" : message;
  }
}
