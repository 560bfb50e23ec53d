package dev.touchstone.project;

import dev.touchstone.catalog.Location;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * For each name, the statements of all files that create, alter or drop it. Files that create it
 * come first, so that an ALTER finds its table whatever the files are called. Only migrations keep
 * their order among themselves.
 */
final class Histories {
  private final Map<Location, List<Step>> byName = new LinkedHashMap<>();

  private final Map<Script, Integer> positions = new HashMap<>();

  Histories(List<Script> scripts) {
    Map<Location, Map<Path, List<Step>>> bySeries = new LinkedHashMap<>();
    for (Script script : scripts) {
      positions.put(script, positions.size());
      for (Step step : script.steps()) {
        for (Location location : step.changes.keySet()) {
          bySeries
              .computeIfAbsent(location, unused -> new LinkedHashMap<>())
              .computeIfAbsent(script.series(), unused -> new ArrayList<>())
              .add(step);
        }
      }
    }
    bySeries.forEach(
        (location, series) ->
            byName.put(
                location,
                series.values().stream()
                    .sorted(Comparator.comparingInt(steps -> rank(steps, location)))
                    .flatMap(List::stream)
                    .toList()));
  }

  Set<Location> names() {
    return byName.keySet();
  }

  /** The history's last statement. */
  Step last(Location location) {
    List<Step> history = of(location);
    return history.get(history.size() - 1);
  }

  /**
   * The last definition that files other than the reader's leave. A DROP elsewhere takes nothing
   * away.
   */
  @Nullable Step served(Location location, @Nullable Script reader) {
    List<Step> history = of(location);
    return lastDefinition(history, history.size(), location, reader);
  }

  /**
   * As {@link #served}, but a migration does not see those that follow it, and does see a DROP of
   * what an earlier one defined.
   */
  @Nullable Step servedToMigration(Location location, Script reader) {
    List<Step> history = of(location);
    int end = 0;
    while (end < history.size() && !follows(history.get(end).script, reader)) {
      end++;
    }
    Step definition = lastDefinition(history, end, location, reader);
    if (definition != null && follows(reader, definition.script)) {
      for (Step later : history.subList(history.indexOf(definition) + 1, end)) {
        if (follows(reader, later.script)) {
          return later;
        }
      }
    }
    return definition;
  }

  private boolean follows(Script script, Script other) {
    return script.series().equals(other.series())
        && positions.getOrDefault(script, 0) > positions.getOrDefault(other, 0);
  }

  /** The definition before one of the history's own statements. */
  @Nullable Step before(Step step, Location location) {
    List<Step> history = of(location);
    return lastDefinition(history, history.indexOf(step), location, null);
  }

  /** The statement before one of the history's own, which may be a DROP. */
  @Nullable Step previous(Step step, Location location) {
    int index = of(location).indexOf(step);
    return index > 0 ? of(location).get(index - 1) : null;
  }

  /** The statements that change the name, in the order in which they count. */
  List<Step> of(Location location) {
    return byName.getOrDefault(location, List.of());
  }

  private static @Nullable Step lastDefinition(
      List<Step> history, int end, Location location, @Nullable Script skipped) {
    for (int i = end - 1; i >= 0; i--) {
      Step step = history.get(i);
      if (step.script != skipped && step.changes.get(location) != Step.Change.DROP) {
        return step;
      }
    }
    return null;
  }

  /** A CREATE that needs the name to be free can only be the first. */
  private static int rank(List<Step> steps, Location location) {
    if (steps.get(0).changes.get(location) == Step.Change.CREATE
        && steps.get(0).ifExists == Step.IfExists.FAIL) {
      return 0;
    }
    return steps.stream().anyMatch(step -> step.changes.get(location) == Step.Change.CREATE)
        ? 1
        : 2;
  }
}
