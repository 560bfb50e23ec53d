package dev.touchstone.project;

import dev.touchstone.analyzer.Diagnostic;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.Table;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.report.Problem;
import dev.touchstone.tree.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Analyzes one statement, once the statements that it sees are done. */
final class StepAnalysis {
  private StepAnalysis() {}

  /** Fills in the step's outcome and results, and gives its problems. */
  static List<Problem> run(Step step, Histories histories) {
    if (step.cycle != null) {
      step.changes.keySet().forEach(location -> step.results.put(location, StandIns.OPAQUE));
      return List.of(Problem.of(step.statement, step.cycle));
    }
    Outcome outcome =
        step.outcome != null ? step.outcome : withInputs(step).analyze(step.rendering.sql());
    boolean readsStandIn =
        step.inputs.values().stream().anyMatch(input -> input != null && input.lacksTypes);
    List<Fault> faults = faults(outcome);
    step.lacksTypes = readsStandIn;
    step.changes.forEach(
        (location, change) -> step.results.put(location, result(step, outcome, location, faults)));
    List<Fault> sure =
        faults.stream()
            .filter(fault -> !readsStandIn || StandIns.isSure(fault))
            .map(fault -> withNearNames(fault, step, histories))
            .toList();
    return step.rendering.placed(sure).stream()
        .map(fault -> Problem.of(step.statement, fault))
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
      Step step, Outcome outcome, Location location, List<Fault> faults) {
    CatalogEntry entry = outcome.next().catalog().entry(location);
    boolean rejected = outcome instanceof Outcome.Rejected;
    if (step.changes.get(location) == Step.Change.DROP) {
      return rejected ? entry : null;
    }
    boolean isDuplicate =
        rejected && faults.get(0).condition().endsWith("TABLE_OR_VIEW_ALREADY_EXISTS");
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
        && unsupported.feature().endsWith(StandIns.OPAQUE.feature());
  }

  private static List<Fault> faults(Outcome outcome) {
    List<Diagnostic> found = new ArrayList<>();
    if (outcome instanceof Outcome.Rejected rejected) {
      found.add(rejected.error());
      found.addAll(rejected.others());
    } else if (outcome instanceof Outcome.Unsupported unsupported && followsMistake(outcome)) {
      found.addAll(unsupported.mistakes());
    } else if (outcome instanceof Outcome.Unsupported unsupported) {
      found.add(unsupported.reason());
    }
    // A mistake in the body of a view is reported for each use of the view, and one is enough.
    return found.stream().map(Diagnostic::fault).distinct().toList();
  }

  /**
   * The statement's catalog holds only what it names, so the near names come from the whole
   * project.
   */
  private static Fault withNearNames(Fault fault, Step step, Histories histories) {
    Origin origin = fault.origin();
    if (!fault.condition().equals("TABLE_OR_VIEW_NOT_FOUND")
        || fault.suggestions().notEmpty()
        || !origin.isKnown()) {
      return fault;
    }
    Settings settings = step.session.settings();
    Cursor written = new Cursor(origin.text().substring(origin.start(), origin.end()), settings);
    if (!written.peek().isName()) {
      return fault;
    }
    ImmutableList<String> name = Names.multipart(written);
    Location wanted = SearchPath.of(step.session.catalog(), settings).persistent(name);
    List<String> known =
        histories.names().stream()
            .filter(location -> !location.equals(wanted))
            .filter(
                location ->
                    location.namespace().equals(wanted.namespace()) || location.isTemporary())
            .map(Location::name)
            .toList();
    return fault.suggesting(name.getLast(), known);
  }
}
