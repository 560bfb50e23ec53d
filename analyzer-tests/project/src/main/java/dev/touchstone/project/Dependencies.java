package dev.touchstone.project;

import static dev.touchstone.error.Condition.RECURSIVE_VIEW;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds, for each statement, the statements whose tables and views it sees, and names the cycles.
 */
final class Dependencies {
  /** For a statement that defines nothing, and so stands in no cycle. */
  private static final Location NO_NAME = new Location(Catalog.TEMPORARY, "");

  private final Histories histories;
  private final boolean looksAhead;
  private final Set<Step> finished = new LinkedHashSet<>();

  /** The statements whose inputs are being found, each with the name under which it was reached. */
  private final Map<Step, Location> open = new LinkedHashMap<>();

  /** With {@code looksAhead}, a definition further down its own file serves a statement too. */
  Dependencies(Histories histories, boolean looksAhead) {
    this.histories = histories;
    this.looksAhead = looksAhead;
  }

  /** Fills in the inputs of every step, and gives the steps with each after its inputs. */
  List<Step> order(List<Script> scripts) {
    // A definition that replaces another may read a view of the older one, so it goes first.
    for (Location location : histories.names()) {
      Step last = histories.last(location);
      if (histories.before(last, location) != null) {
        visit(last, location);
      }
    }
    for (Script script : scripts) {
      for (Step step : script.steps()) {
        visit(step, step.changes.keySet().stream().findFirst().orElse(NO_NAME));
      }
    }
    return List.copyOf(finished);
  }

  private void visit(Step step, Location reachedAs) {
    if (finished.contains(step)) {
      return;
    }
    open.put(step, reachedAs);
    step.changes.forEach((location, change) -> addChanged(step, location, change));
    step.needs.forEach(name -> addNeeded(step, name));
    addBodiesOfViews(step);
    open.remove(step);
    finished.add(step);
  }

  /**
   * What stands under a name that the step itself changes. Each file has temporary views of its
   * own.
   */
  private void addChanged(Step step, Location location, Step.Change change) {
    Step previous = step.script.changeBefore(step, location);
    if (previous == null && !location.isTemporary()) {
      previous =
          change == Step.Change.CREATE
              ? histories.previous(step, location)
              : histories.before(step, location);
    }
    if (previous != null) {
      add(step, location, previous);
    } else if (change == Step.Change.CREATE
        && step.ifExists != Step.IfExists.KEEP
        && !readsItself(step, location)) {
      // A first definition takes the place of what the catalog had.
      step.inputs.put(location, null);
    }
  }

  private static boolean readsItself(Step step, Location location) {
    return step.needs.stream().anyMatch(name -> name.persistent().equals(location));
  }

  private void addNeeded(Step step, Step.Name name) {
    Step persistent = provider(step, name.persistent());
    Location temporary = name.temporary();
    Step own = temporary == null ? null : step.script.changeBefore(step, temporary);
    if (temporary != null && own != null) {
      add(step, temporary, own);
      if (own.changes.get(temporary) != Step.Change.DROP) {
        return;
      }
    }
    if (persistent != null) {
      add(step, name.persistent(), persistent);
    } else if (temporary != null
        && own == null
        && step.session.catalog().entry(name.persistent()) == null) {
      Step elsewhere = provider(step, temporary);
      if (elsewhere != null) {
        add(step, temporary, elsewhere);
      }
    }
  }

  private @Nullable Step provider(Step step, Location location) {
    Step own = step.script.changeBefore(step, location);
    if (own != null || step.changes.containsKey(location)) {
      return own != null ? own : histories.before(step, location);
    }
    if (looksAhead) {
      return histories.served(location, null);
    }
    Step earlier = histories.servedToMigration(location, step.script);
    return earlier != null || step.session.catalog().entry(location) != null
        ? earlier
        : histories.served(location, step.script);
  }

  /**
   * A view needs what its query names: as its own definition saw it, unless this file has changed
   * it since.
   */
  private void addBodiesOfViews(Step step) {
    Deque<Step> views = new ArrayDeque<>();
    step.inputs.values().stream()
        .filter(Objects::nonNull)
        .filter(input -> input.definesView)
        .forEach(views::add);
    while (!views.isEmpty()) {
      for (Map.Entry<Location, @Nullable Step> input : views.remove().inputs.entrySet()) {
        Location location = input.getKey();
        Step own = step.script.changeBefore(step, location);
        Step provider =
            own != null && !location.isTemporary() && !open.containsKey(own)
                ? own
                : input.getValue();
        if (provider != null && step.inputs.get(location) == null) {
          add(step, location, provider);
          if (provider.definesView) {
            views.add(provider);
          }
        }
      }
    }
  }

  private void add(Step step, Location location, Step wanted) {
    Step provider = wanted;
    while (provider != null && open.containsKey(provider)) {
      provider = histories.before(provider, location);
    }
    if (provider == null) {
      step.cycle = cycle(wanted, location);
      return;
    }
    visit(provider, location);
    step.inputs.put(location, provider);
  }

  private Fault cycle(Step first, Location name) {
    String path =
        open.entrySet().stream()
            .dropWhile(entry -> entry.getKey() != first)
            .map(entry -> entry.getValue() + " (" + entry.getKey().statement.place() + ")")
            .collect(Collectors.joining(" -> "));
    return Fault.resolution(RECURSIVE_VIEW, Origin.NONE, name, path + " -> " + name);
  }
}
