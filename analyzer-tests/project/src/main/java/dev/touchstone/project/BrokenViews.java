package dev.touchstone.project;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.config.Holes;
import dev.touchstone.error.Fault;
import dev.touchstone.report.Problem;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Finds the views that cannot be read once all files have run, because what they read has changed
 * under them. Spark accepts such a change, and fails whoever reads the view next.
 */
final class BrokenViews {
  private final Definitions definitions;
  private final Histories histories;
  private final Session start;
  private final Map<Step, List<Problem>> blamed = new HashMap<>();

  private BrokenViews(Definitions definitions) {
    this.definitions = definitions;
    this.histories = definitions.histories();
    this.start = definitions.start().tolerant(Fault::isUnsupported);
  }

  /** The problems of each statement that breaks a view of the project or of the catalog. */
  static Map<Step, List<Problem>> of(Definitions definitions) {
    BrokenViews views = new BrokenViews(definitions);
    views.standing().forEach(views::check);
    return views.blamed;
  }

  static boolean isRedefined(Location location, Definitions definitions) {
    int inCatalog = definitions.start().catalog().entry(location) == null ? 0 : 1;
    return !location.isTemporary()
        && !Holes.fill(location.name())
        && definitions.histories().of(location).size() + inCatalog > 1;
  }

  /** The names that no file leaves dropped. */
  private List<Location> standing() {
    Catalog catalog = start.catalog();
    return catalog
        .namespaces()
        .flatCollect(
            namespace -> catalog.namesIn(namespace).collect(name -> new Location(namespace, name)))
        .newWithAll(histories.names())
        .distinct()
        .reject(location -> location.isTemporary() || isDropped(location))
        .toSortedListBy(Location::toString);
  }

  private boolean isDropped(Location location) {
    List<Step> history = histories.of(location);
    return !history.isEmpty() && history.get(history.size() - 1).drops(location);
  }

  /** Replays the changes since the view was defined, to find the one that breaks it. */
  private void check(Location view) {
    Step definition = histories.last(view, null);
    Outline home = definition == null ? null : definition.outline;
    Session end =
        start.under(
            (location, own) -> {
              Step last = location.isTemporary() ? null : histories.last(location, home);
              return last == null ? own : definitions.of(last).entries().get(location);
            });
    Set<Location> sources = new LinkedHashSet<>();
    addSources(view, end, sources);
    Map<Location, @Nullable Step> seen =
        definition == null ? Map.of() : definitions.of(definition).inputs();
    sources.removeIf(
        source ->
            !isRedefined(source, definitions) || seen.get(source) == histories.last(source, home));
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
      Step step = histories.last(source, home);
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
        location,
        step == null
            ? start.catalog().entry(location)
            : definitions.of(step).entries().get(location));
  }

  private static void addSources(Location location, Session end, Set<Location> sources) {
    if (end.catalog().entry(location) instanceof ViewDefinition view) {
      SearchPath path = SearchPath.of(end.catalog(), end.settings()).inside(view);
      for (ImmutableList<String> name : view.body().relations()) {
        if (sources.add(path.persistent(name))) {
          addSources(path.persistent(name), end, sources);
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
    return fault.origin().text().equals(query) ? fault.at(Origin.NONE) : fault;
  }

  /** A statement with a mistake, or one that rests on a mistake, leaves nothing sure. */
  private void blame(Step step, Location view, Fault fault) {
    Definitions.Result result = definitions.of(step);
    if (!result.restsOnMistake() && result.problems().isEmpty()) {
      blamed
          .computeIfAbsent(step, unused -> new ArrayList<>())
          .add(Problem.breaking(view.toString(), step.statement, fault, start.settings()));
    }
  }
}
