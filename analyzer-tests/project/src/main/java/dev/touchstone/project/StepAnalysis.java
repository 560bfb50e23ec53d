package dev.touchstone.project;

import static dev.touchstone.error.Condition.TABLE_OR_VIEW_ALREADY_EXISTS;
import static dev.touchstone.error.Condition.TEMP_TABLE_OR_VIEW_ALREADY_EXISTS;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.error.Fault;
import dev.touchstone.report.Problem;
import dev.touchstone.script.MarkerValues;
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
      step.changes.keySet().forEach(location -> step.results.put(location, StandIns.OPAQUE));
      step.problems = List.of(Problem.of(step.statement, step.cycle));
      return;
    }
    Session session = withInputs(step);
    Outcome outcome = step.outcome != null ? step.outcome : session.analyze(step.rendering.sql());
    boolean readsStandIn =
        step.inputs.values().stream().anyMatch(input -> input != null && input.lacksTypes);
    List<Fault> faults =
        HiddenMistakes.addedTo(Problem.faultsOf(outcome), step.rendering.sql(), session).stream()
            .filter(fault -> !StandIns.isCauseOf(fault))
            .toList();
    step.lacksTypes = readsStandIn;
    step.isDeclined = outcome instanceof Outcome.Unsupported;
    step.changes
        .keySet()
        .forEach(
            location ->
                step.results.put(location, result(step, session, outcome, location, faults)));
    List<Fault> sure =
        faults.stream()
            .map(MarkerValues::demandingValue)
            .filter(fault -> !readsStandIn || StandIns.isSure(fault))
            .map(fault -> NearTables.suggestedFor(fault, step.session, histories.names()))
            .toList();
    step.problems =
        Problem.of(step.statement, step.rendering, session.settings(), sure).stream()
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
      Step step, Session before, Outcome outcome, Location location, List<Fault> faults) {
    CatalogEntry existing = before.catalog().entry(location);
    if (step.ifExists == Step.IfExists.KEEP && existing != null) {
      return existing;
    }
    CatalogEntry entry = outcome.next().catalog().entry(location);
    boolean rejected = outcome instanceof Outcome.Rejected;
    if (step.changes.get(location) == Step.Change.DROP) {
      return rejected ? entry : null;
    }
    boolean isDuplicate =
        rejected
            && faults.get(0).is(TABLE_OR_VIEW_ALREADY_EXISTS, TEMP_TABLE_OR_VIEW_ALREADY_EXISTS);
    if (isDuplicate || !(rejected || followsMistake(outcome))) {
      return entry;
    }
    CatalogEntry standIn =
        StandIns.of(Script.parse(step.rendering.sql(), step.session.settings()), location, faults);
    step.lacksTypes |= standIn instanceof Table;
    return standIn;
  }

  private static boolean followsMistake(Outcome outcome) {
    return outcome instanceof Outcome.Unsupported unsupported
        && StandIns.isCauseOf(unsupported.reason().fault());
  }
}
