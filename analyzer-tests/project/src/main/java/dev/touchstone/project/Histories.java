package dev.touchstone.project;

import dev.touchstone.catalog.Location;
import dev.touchstone.config.Holes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * For each name, the statements of all files that create, alter or drop it. Files that create it
 * come first, so that an ALTER finds its table whatever the files are called. Only migrations keep
 * their order among themselves. Where several folders create a name, a file sees the nearest.
 */
final class Histories {
  private record View(Location location, Path folder) {}

  private static final int LONG_HISTORY = 32;

  private final Map<List<Step>, Map<Step, Integer>> indexes =
      Collections.synchronizedMap(new IdentityHashMap<>());
  private final Map<Location, List<Step>> byName = new LinkedHashMap<>();
  private final Map<Location, Set<Path>> homes = new HashMap<>();
  private final Map<Outline, Integer> positions = new HashMap<>();
  private final Map<View, List<Step>> views = new ConcurrentHashMap<>();

  Histories(List<Outline> outlines) {
    outlines.forEach(outline -> positions.put(outline, positions.size()));
    Map<Location, Map<Path, List<Step>>> bySeries = bySeries(outlines, true);
    // A notebook that is run under another database or with other variables makes other tables.
    bySeries(outlines, false)
        .forEach(
            (location, series) ->
                bySeries.putIfAbsent(location, Map.ofEntries(series.entrySet().iterator().next())));
    bySeries.forEach(
        (location, series) -> {
          List<Step> history =
              series.values().stream()
                  .sorted(Comparator.comparingInt(steps -> rank(steps, location)))
                  .flatMap(List::stream)
                  .toList();
          byName.put(location, history);
          homes.put(
              location,
              history.stream()
                  .filter(step -> step.creates(location))
                  .map(step -> step.outline.folder())
                  .collect(Collectors.toUnmodifiableSet()));
        });
  }

  private static Map<Location, Map<Path, List<Step>>> bySeries(
      List<Outline> outlines, boolean own) {
    Map<Location, Map<Path, List<Step>>> bySeries = new LinkedHashMap<>();
    for (Outline outline : outlines) {
      for (Step step : outline.steps.values()) {
        for (Location location : step.changes.keySet()) {
          if (step.moment.isOwn() == own && Outline.counts(step, location)) {
            bySeries
                .computeIfAbsent(location, unused -> new LinkedHashMap<>())
                .computeIfAbsent(outline.series, unused -> new ArrayList<>())
                .add(step);
          }
        }
      }
    }
    return bySeries;
  }

  boolean has(Step step, Location location) {
    return indexOf(step, of(location)) >= 0;
  }

  /** A name may have thousands of definitions, and each asks for its place. */
  private int indexOf(Step step, List<Step> history) {
    if (history.size() < LONG_HISTORY) {
      return history.indexOf(step);
    }
    return indexes
        .computeIfAbsent(
            history,
            unused ->
                IntStream.range(0, history.size())
                    .boxed()
                    .collect(Collectors.toMap(history::get, i -> i)))
        .getOrDefault(step, -1);
  }

  Set<Location> names() {
    return byName.keySet();
  }

  boolean isCreated(Location location) {
    return !homes.getOrDefault(location, Set.of()).isEmpty();
  }

  /** The statements that change the name, in the order in which they count. */
  List<Step> of(Location location) {
    return byName.getOrDefault(location, List.of());
  }

  /** Those of them that a file sees; all of them without a file. */
  List<Step> of(Location location, @Nullable Outline reader) {
    Set<Path> folders = homes.getOrDefault(location, Set.of());
    List<Step> all = of(location);
    if (reader != null && Holes.fill(location.name())) {
      // Each job gives a variable such as ${target} a value of its own.
      boolean isShared =
          folders.equals(Set.of(reader.folder()))
              && all.get(0).outline == all.get(all.size() - 1).outline;
      return isShared ? all : List.of();
    }
    if (reader == null || folders.size() < 2) {
      return all;
    }
    return views.computeIfAbsent(
        new View(location, reader.folder()),
        view -> {
          Set<Path> near = nearest(folders, view.folder());
          return all.stream()
              .filter(step -> !Collections.disjoint(near, nearest(folders, step.outline.folder())))
              .toList();
        });
  }

  private static Set<Path> nearest(Set<Path> folders, Path folder) {
    if (folders.contains(folder)) {
      return Set.of(folder);
    }
    for (Path around = folder; around != null; around = around.getParent()) {
      Path base = around;
      Set<Path> inside =
          folders.stream().filter(each -> each.startsWith(base)).collect(Collectors.toSet());
      if (!inside.isEmpty()) {
        return inside;
      }
    }
    return folders;
  }

  /** The last definition that a file sees, wherever it stands. A DROP takes nothing away. */
  @Nullable Step last(Location location, @Nullable Outline reader) {
    List<Step> history = of(location, reader);
    return lastDefinition(history, history.size(), location, null);
  }

  /** The last definition that files other than the reader leave. */
  @Nullable Step served(Location location, Outline reader) {
    List<Step> history = of(location, reader);
    Step near = lastDefinition(history, history.size(), location, reader);
    return near != null || Holes.fill(location.name())
        ? near
        : lastDefinition(of(location), of(location).size(), location, reader);
  }

  /**
   * As {@link #served}, but a migration does not see those that follow it, and does see a DROP of
   * what an earlier one defined.
   */
  @Nullable Step servedToMigration(Location location, Outline reader) {
    List<Step> history = of(location, reader);
    int end = 0;
    while (end < history.size() && !follows(history.get(end).outline, reader)) {
      end++;
    }
    Step definition = lastDefinition(history, end, location, reader);
    if (definition != null && follows(reader, definition.outline)) {
      for (Step later : history.subList(history.indexOf(definition) + 1, end)) {
        if (follows(reader, later.outline)) {
          return later;
        }
      }
    }
    return definition;
  }

  private boolean follows(Outline outline, Outline other) {
    return outline.series.equals(other.series)
        && positions.getOrDefault(outline, 0) > positions.getOrDefault(other, 0);
  }

  /** The definition before one of the history's own statements, or else that of another folder. */
  @Nullable Step before(Step step, Location location) {
    Step near = nearBefore(step, location);
    return near != null || Holes.fill(location.name())
        ? near
        : lastDefinition(of(location), indexOf(step, of(location)), location, null);
  }

  @Nullable Step nearBefore(Step step, Location location) {
    List<Step> history = of(location, step.outline);
    return lastDefinition(history, indexOf(step, history), location, null);
  }

  /** The statement before one of the history's own, which may be a DROP. */
  @Nullable Step previous(Step step, Location location) {
    List<Step> history = of(location, step.outline);
    int index = indexOf(step, history);
    return index > 0 ? history.get(index - 1) : null;
  }

  private static @Nullable Step lastDefinition(
      List<Step> history, int end, Location location, @Nullable Outline skipped) {
    for (int i = end - 1; i >= 0; i--) {
      Step step = history.get(i);
      if (step.outline != skipped && !step.drops(location)) {
        return step;
      }
    }
    return null;
  }

  /** A CREATE that needs the name to be free can only be the first. */
  private static int rank(List<Step> steps, Location location) {
    if (steps.get(0).creates(location) && steps.get(0).ifExists == Step.IfExists.FAIL) {
      return 0;
    }
    return steps.stream().anyMatch(step -> step.creates(location)) ? 1 : 2;
  }
}
