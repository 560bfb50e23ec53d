package dev.touchstone.explain;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.config.Redaction;
import dev.touchstone.script.SourceStatement;
import java.util.List;

/** One statement with its outcome, its steps and its names. */
public final class Explanation {
  private final Sites sites;
  private final Outcome outcome;
  private final Redaction redaction;
  private final List<Trace.Run> runs;
  private final List<Binding> bindings;

  Explanation(Sites sites, Outcome outcome, List<Trace.Run> runs, List<Binding> bindings) {
    this.sites = sites;
    this.outcome = outcome;
    this.redaction = Redaction.of(sites.statement().sql(), outcome.next().settings());
    this.runs = runs;
    this.bindings = bindings;
  }

  public SourceStatement statement() {
    return sites.statement();
  }

  public Outcome outcome() {
    return outcome;
  }

  /** Whether the statement's text covers this place of its file. */
  public boolean covers(SourceStatement.Position position) {
    return Site.ofAll(statement()).covers(position);
  }

  /** For all that is shown of the statement. */
  Redaction redaction() {
    return redaction;
  }

  Sites sites() {
    return sites;
  }

  List<Trace.Run> runs() {
    return runs;
  }

  List<Binding> bindings() {
    return bindings;
  }
}
