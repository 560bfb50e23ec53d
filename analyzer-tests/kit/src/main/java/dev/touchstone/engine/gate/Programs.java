package dev.touchstone.engine.gate;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.Parser;
import dev.touchstone.parse.token.MarkedText;
import dev.touchstone.statement.ExecuteImmediate;
import dev.touchstone.statement.Query;
import dev.touchstone.statement.Script;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.VariableStatement;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Sees through the two statements that run others. It vouches only for those that are parsed, that
 * spell out all that they run, and that run nothing but queries and changes of variables.
 */
final class Programs {
  /**
   * Settings and versions differ on an escape, a doubled quote and double quotes around the text,
   * and a dollar sign may be substituted.
   */
  private static final Pattern EXECUTION =
      Pattern.compile(
          "(?i)\\s*EXECUTE\\s+IMMEDIATE\\s+'([^'\\\\$]*+)'(?:\\s+USING\\s+([^;]*+))?[\\s;]*+");

  /**
   * A value takes its marker's place as text, so it is a whole number or a string of letters and
   * digits.
   */
  private static final Pattern ARGUMENT =
      Pattern.compile("(?i)\\s*(?:-?\\d+|'\\w*')(?:\\s+AS\\s+\\w+)?\\s*");

  private Programs() {}

  /** Whether the text is such a statement, and no clause in it leads out of the engine. */
  static boolean isHarmless(String sql, Reading reading) {
    try {
      return reading.statement() instanceof Script script
          ? script.body().statements().allSatisfy(Programs::isQueryOrAssignment)
              && hasNoWayOut(sql, reading)
          : reading.statement() instanceof ExecuteImmediate && executesPlainQuery(sql);
    } catch (FaultException e) {
      return false;
    }
  }

  private static boolean executesPlainQuery(String sql) {
    Matcher parts = EXECUTION.matcher(sql);
    if (!parts.matches()
        || (parts.group(2) != null
            && !Stream.of(parts.group(2).split(",", -1)).allMatch(ARGUMENT.asMatchPredicate()))) {
      return false;
    }
    String query = parts.group(1);
    MarkedText marked = new MarkedText(query, Settings.of(Dialect.LATEST));
    // A marker in IDENTIFIER or among options is withheld as it stands, and one after USING as a
    // string.
    String filled = marked.filled(marked.markers().collect(marker -> "'value'"));
    Reading reading = new Reading(filled);
    return reading.statement() instanceof Query
        && hasNoWayOut(filled, reading)
        && hasNoWayOut(query, new Reading(query));
  }

  private static boolean hasNoWayOut(String sql, Reading reading) {
    return Words.statementsOf(sql).stream()
        .allMatch(words -> new Clauses(words, reading).objection() == null);
  }

  private static boolean isQueryOrAssignment(Script.Simple step) {
    Statement statement =
        Parser.part(
                step.text().written(),
                Script.Syntax.STATEMENT,
                Settings.of(Dialect.LATEST),
                null,
                Programs::refuse)
            .result();
    return statement instanceof Query || statement instanceof VariableStatement;
  }

  private static String refuse(Expression name) {
    throw Fault.unsupported(Feature.IDENTIFIER_CLAUSE, name.origin()).raise();
  }
}
