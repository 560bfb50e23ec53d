package dev.touchstone.project;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.error.Fault;
import dev.touchstone.report.Problem;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Finds the views that cannot be read once all files have run, because what they read has changed
 * under them. Spark accepts such a change, and fails whoever reads the view next.
 */
final class BrokenViews {
  private final Session start;
  private final Histories histories;

  /** With the last definition of every name. */
  private Session end;

  private BrokenViews(Session start, Histories histories) {
    this.start = start;
    this.histories = histories;
    this.end = start;
  }

  /** Adds a problem to each statement that breaks a view of the project or of the catalog. */
  static void report(Session start, Histories histories) {
    BrokenViews views = new BrokenViews(start, histories);
    if (histories.names().stream().anyMatch(views::isRedefined)) {
      views.standing().forEach(views::check);
    }
  }

  private boolean isRedefined(Location location) {
    int inCatalog = start.catalog().entry(location) == null ? 0 : 1;
    return !location.isTemporary() && histories.of(location).size() + inCatalog > 1;
  }

  /** Fills {@link #end}, and gives the names that no file leaves dropped. */
  private List<Location> standing() {
    for (Location location : histories.names()) {
      Step last = histories.served(location, null);
      if (last != null && !location.isTemporary()) {
        end = end.withEntry(location, last.results.get(location));
      }
    }
    Catalog catalog = end.catalog();
    return catalog
        .namespaces()
        .flatCollect(
            namespace -> catalog.namesIn(namespace).collect(name -> new Location(namespace, name)))
        .reject(location -> location.isTemporary() || isDropped(location))
        .toSortedListBy(Location::toString);
  }

  private boolean isDropped(Location location) {
    return histories.names().contains(location)
        && histories.last(location).changes.get(location) == Step.Change.DROP;
  }

  /** Replays the changes since the view was defined, to find the one that breaks it. */
  private void check(Location view) {
    Set<Location> sources = new LinkedHashSet<>();
    addSources(view, sources);
    Step definition = histories.served(view, null);
    Map<Location, @Nullable Step> seen = definition == null ? Map.of() : definition.inputs;
    sources.removeIf(
        source -> !isRedefined(source) || seen.get(source) == histories.served(source, null));
    if (sources.isEmpty() || faultOf(view, end) == null) {
      return;
    }
    Session session = end;
    for (Location source : sources) {
      session = with(session, source, seen.get(source));
    }
    if (faultOf(view, session) != null) {
      return;
    }
    for (Location source : sources) {
      Step step = histories.served(source, null);
      session = with(session, source, step);
      Fault fault = faultOf(view, session);
      if (step != null && fault != null) {
        Step before = histories.before(step, source);
        while (before != null && faultOf(view, with(session, source, before)) != null) {
          step = before;
          before = histories.before(step, source);
        }
        blame(step, view, fault);
        return;
      }
    }
  }

  /** With what a step leaves at the location, or else with what the catalog has there. */
  private Session with(Session session, Location location, @Nullable Step step) {
    return session.withEntry(
        location, step == null ? start.catalog().entry(location) : step.results.get(location));
  }

  private void addSources(Location location, Set<Location> sources) {
    if (end.catalog().entry(location) instanceof ViewDefinition view) {
      SearchPath path = SearchPath.of(end.catalog(), end.settings()).inside(view);
      for (ImmutableList<String> name : view.body().relations()) {
        if (sources.add(path.persistent(name))) {
          addSources(path.persistent(name), sources);
        }
      }
    }
  }

  /** A fault that does not lie in a view's text has no place that the user would know. */
  private static @Nullable Fault faultOf(Location view, Session session) {
    String query = "TABLE " + Identifiers.quoted(view.qualified());
    if (!(session.analyze(query) instanceof Outcome.Rejected rejected)) {
      return null;
    }
    Fault fault = rejected.error().fault();
    return fault.origin().view() == null ? fault.at(Origin.NONE) : fault;
  }

  /** A statement with a mistake, or one that rests on a mistake, leaves nothing sure. */
  private static void blame(Step step, Location view, Fault fault) {
    if (!step.restsOnMistake
        && step.problems.stream().allMatch(each -> each.brokenView() != null)) {
      Problem problem =
          Problem.breaking(view.toString(), step.statement, fault, step.session.settings());
      step.problems = Stream.concat(step.problems.stream(), Stream.of(problem)).toList();
    }
  }
}
