package dev.touchstone.engine.gate;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.Variables;
import dev.touchstone.statement.SettingStatement;
import dev.touchstone.statement.Statement;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Judges SET. Spark hands every setting on to Hadoop, so any key may have an effect. */
final class Assignments {
  private static final Pattern SWITCH = Pattern.compile("(?i)true|false");

  /** A number, or words. Without dots and slashes it is neither a class nor an absolute path. */
  private static final Pattern PLAIN = Pattern.compile("-?\\d*\\.\\d+|[^./\\\\]*");

  private static final Set<String> OF_ANY_TEXT =
      Set.of(
          SqlConf.TIME_ZONE.key(),
          "spark.sql.optimizer.excludedRules",
          "spark.sql.adaptive.optimizer.excludedRules");
  private static final Set<String> OF_A_VARIABLE = Set.of("VAR", "VARIABLE");

  private Assignments() {}

  /**
   * Whether a statement that begins with SET moves no folder and swaps no class.
   *
   * @param parsed null if the text does not parse
   */
  static boolean allows(Words words, @Nullable Statement parsed) {
    if (parsed instanceof SettingStatement.Assign assign) {
      return allows(Variables.assignedBy(assign.key()), assign.value());
    }
    return (words.at(1, OF_A_VARIABLE) && !words.get(2).text().matches("[=.:]"))
        || words.at(2, "ZONE")
        || words.all().stream().noneMatch(word -> word.text().contains("="))
        || words.all().stream().allMatch(word -> PLAIN.matcher(word.text()).matches());
  }

  private static boolean allows(String key, String value) {
    if (key.equals("spark.sql.sources.default")) {
      return Places.isFormat(value);
    }
    if (!key.contains(".") || OF_ANY_TEXT.contains(key)) {
      return !Places.isPath(value);
    }
    return (key.startsWith("spark.sql.") && SWITCH.matcher(value).matches())
        || (PLAIN.matcher(value).matches() && !Places.isKeyOfPlace(key));
  }
}
