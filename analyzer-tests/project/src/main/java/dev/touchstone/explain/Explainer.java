package dev.touchstone.explain;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.script.Rendering;
import dev.touchstone.script.SourceStatement;
import java.util.List;

/** Explains the statements of one script, in order. */
public final class Explainer {
  private final Declarations declarations = new Declarations();
  private Session session;

  public Explainer(Session session) {
    this.session = session;
  }

  public Explanation explain(SourceStatement written) {
    SourceStatement statement = written.indexed();
    Trace trace = new Trace();
    Outcome outcome = session.analyze(statement.sql(), trace);
    Sites sites = new Sites(statement, new Rendering(statement.sql(), session.settings()));
    List<Binding> bindings = Bindings.of(sites, trace.runs(), declarations);
    session = outcome.next();
    if (outcome instanceof Outcome.Accepted accepted) {
      declarations.record(statement, accepted);
    }
    return new Explanation(sites, outcome, trace.runs(), bindings);
  }
}
