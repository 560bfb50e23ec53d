package dev.touchstone.engine.gate;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.statement.SettingStatement;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says which statements of one script, taken in order, must not be sent to an engine. */
public final class Gate {
  /** How the reason for skipping such a statement begins. */
  public static final String WITHHELD = "not sent, as it holds ";

  private final Substitutions substitutions = new Substitutions();
  private final boolean isOurSpark;

  /** Our own Spark has a known grammar and is confined, so it may get more that does not parse. */
  public Gate(boolean isOurSpark) {
    this.isOurSpark = isOurSpark;
  }

  /** What the statement holds that may reach outside the engine; empty if it can be sent. */
  public Optional<String> objection(String sql) {
    return LargeStack.call(() -> Optional.ofNullable(objectionToAnyForm(sql)));
  }

  private @Nullable String objectionToAnyForm(String sql) {
    Optional<List<String>> forms = substitutions.of(sql);
    if (forms.isEmpty()) {
      return "a variable whose value is not known";
    }
    for (String form : forms.get()) {
      Reading reading = new Reading(form);
      if (isOurSpark && Programs.isHarmless(form, reading)) {
        continue;
      }
      for (Words statement : Words.statementsOf(form)) {
        String objection = objectionTo(Verbs.explained(statement), reading);
        if (objection != null) {
          return objection;
        }
        if (statement.at(0, "SET")) {
          noteAssignment(form, reading);
        }
      }
    }
    return null;
  }

  private void noteAssignment(String sql, Reading reading) {
    if (reading.statement() instanceof SettingStatement.Assign assign) {
      substitutions.note(assign.key(), assign.value());
    } else if (sql.contains("=")) {
      substitutions.noteUnread(sql.substring(0, sql.indexOf('=')));
    }
  }

  private @Nullable String objectionTo(Words statement, Reading reading) {
    if (!Verbs.allows(statement)) {
      return "a kind of statement that may reach files or run others";
    }
    if (statement.at(0, "SET") && !Assignments.allows(statement, reading.statement())) {
      return "a setting that may name a place or a class";
    }
    String objection = new Clauses(statement, reading).objection();
    if (objection == null && !isOurSpark && !reading.isKnown() && !Verbs.isInert(statement)) {
      return "text that Touchstone cannot read, which may name a place";
    }
    return objection;
  }
}
