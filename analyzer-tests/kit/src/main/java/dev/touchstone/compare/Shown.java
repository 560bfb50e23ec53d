package dev.touchstone.compare;

import dev.touchstone.analyzer.Session;
import dev.touchstone.config.Redaction;
import dev.touchstone.config.Settings;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes an engine's words fit for others to read: no secrets, and no control characters. */
public final class Shown {
  private static final Settings DEFAULTS = Session.empty().settings();
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069&&[^\\n\\t]]");

  private Shown() {}

  /** The text may repeat the secrets of the statements. */
  static String text(String text, List<String> statements) {
    String redacted = text;
    for (String sql : statements) {
      redacted = Redaction.of(sql, DEFAULTS).apply(redacted);
    }
    return UNPRINTABLE
        .matcher(Redaction.text(redacted))
        .replaceAll(
            found -> Matcher.quoteReplacement("\\u%04x".formatted((int) found.group().charAt(0))));
  }

  /** As {@link #text}, on one line. */
  public static String line(String text, List<String> statements) {
    return text(text, statements).replace('\n', ' ');
  }
}
