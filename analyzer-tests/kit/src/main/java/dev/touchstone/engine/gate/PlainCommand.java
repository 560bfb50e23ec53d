package dev.touchstone.engine.gate;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A CREATE, INSERT or DROP of one table or view whose name is not qualified.
 *
 * @param object the words between the verb and the name, but for TEMPORARY
 * @param name in lower case
 */
public record PlainCommand(
    String verb, boolean isTemporary, String object, String name, String rest) {
  private static final Pattern COMMAND =
      Pattern.compile(
          "(?is)\\s*(?<verb>CREATE(?:\\s+OR\\s+REPLACE)?|INSERT|DROP)\\s+(?<temporary>TEMP(?:ORARY)?\\s+)?"
              + "(?<object>(?:TABLE|VIEW|INTO)(?:\\s+IF(?:\\s+NOT)?\\s+EXISTS)?+)\\s+(?<name>\\w+)"
              + "(?<rest>\\s*(?:\\(.*|\\s(?:AS|USING|VALUES|SELECT|WITH)\\b.*|))");

  /**
   * Empty for any other statement, and for a definition of columns that might call a function or
   * bind a table.
   */
  public static Optional<PlainCommand> of(String sql) {
    Matcher parts = COMMAND.matcher(sql);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String verb = parts.group("verb").toUpperCase(Locale.ROOT);
    return verb.startsWith("CREATE") && Reach.mightEscapeInDefinition(parts.group("rest"))
        ? Optional.empty()
        : Optional.of(
            new PlainCommand(
                verb,
                parts.group("temporary") != null,
                parts.group("object"),
                parts.group("name").toLowerCase(Locale.ROOT),
                parts.group("rest")));
  }
}
