package dev.touchstone.cli.script;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.script.SourceStatement;

/** Carries the session from one statement to the next, and keeps the worst status so far. */
final class ScriptRun {
  private Session session;
  private ExitStatus status = ExitStatus.OK;

  ScriptRun(Session session) {
    this.session = session;
  }

  Outcome analyze(SourceStatement statement) {
    Outcome outcome = session.analyze(statement.sql());
    session = outcome.next();
    note(ExitStatus.of(outcome));
    return outcome;
  }

  void note(ExitStatus found) {
    status = status.and(found);
  }

  ExitStatus status() {
    return status;
  }
}
