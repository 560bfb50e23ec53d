package dev.touchstone.project;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.error.Fault;
import dev.touchstone.report.Problem;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Analyzes one statement, once the statements that it sees are done. */
final class StepAnalysis {
  private StepAnalysis() {}

  /** Fills in the step's results and problems. */
  static void run(Step step, Histories histories) {
    if (step.cycle != null) {
      step.changes.keySet().forEach(location -> step.results.put(location, Table.open(location)));
      step.problems = List.of(Problem.of(step.statement, step.cycle));
      return;
    }
    Session session = withInputs(step);
    Outcome outcome = step.outcome != null ? step.outcome : session.analyze(step.rendering.sql());
    step.restsOnMistake =
        outcome instanceof Outcome.Rejected
            || step.inputs.values().stream()
                .anyMatch(input -> input != null && input.restsOnMistake);
    step.isDeclined = outcome instanceof Outcome.Unsupported;
    step.changes
        .keySet()
        .forEach(location -> step.results.put(location, result(step, session, outcome, location)));
    List<Fault> faults =
        Problem.faultsOf(outcome).stream()
            .map(fault -> NearTables.suggestedFor(fault, step.session, histories.names()))
            .toList();
    step.problems =
        Problem.of(step.statement, step.rendering, session.settings(), faults).stream()
            .sorted(Comparator.comparing(Problem::start))
            .toList();
  }

  private static Session withInputs(Step step) {
    Session session = step.session;
    for (Map.Entry<Location, @Nullable Step> input : step.inputs.entrySet()) {
      Step provider = input.getValue();
      session =
          session.withEntry(
              input.getKey(), provider == null ? null : provider.results.get(input.getKey()));
    }
    return session;
  }

  private static @Nullable CatalogEntry result(
      Step step, Session before, Outcome outcome, Location location) {
    CatalogEntry existing = before.catalog().entry(location);
    if (step.ifExists == Step.IfExists.KEEP && existing != null) {
      return existing;
    }
    CatalogEntry entry = outcome.next().catalog().entry(location);
    boolean rejected = outcome instanceof Outcome.Rejected;
    if (step.changes.get(location) == Step.Change.DROP) {
      return rejected ? entry : null;
    }
    return rejected && entry == null ? Table.open(location) : entry;
  }
}
