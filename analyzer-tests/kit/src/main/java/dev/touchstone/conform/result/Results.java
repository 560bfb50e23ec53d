package dev.touchstone.conform.result;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one run, or several parts of one, have found so far. */
public final class Results {
  /**
   * What was run.
   *
   * @param engine its name, without secrets, and its versions
   * @param options all else that decides which checks there are and how they end
   */
  public record Heading(String engine, String reference, String options) {}

  private final Heading heading;
  private final Map<String, String> setUps = new TreeMap<>();
  private final Map<String, List<Check>> checks = new TreeMap<>();
  private final Map<String, Discovery> findings = new TreeMap<>();
  private final Set<String> functions = new TreeSet<>();
  private int sheetsOfAllShards;
  private int plannedSheets;

  Results(Heading heading) {
    this.heading = heading;
  }

  /**
   * The parts of one run as a whole.
   *
   * @throws IllegalArgumentException if they are of different runs
   */
  public static Results merge(List<Results> parts) {
    Results whole = new Results(parts.get(0).heading);
    for (Results part : parts) {
      if (!part.heading.equals(whole.heading)) {
        throw new IllegalArgumentException(
            "These are not parts of one run: "
                + describe(whole.heading)
                + ", and "
                + describe(part.heading)
                + ".");
      }
      whole.setUps.putAll(part.setUps);
      whole.checks.putAll(part.checks);
      part.findings.values().forEach(whole::add);
      whole.plan(part.sheetsOfAllShards, part.sheetsOfAllShards, part.functions);
    }
    return whole;
  }

  static String describe(Heading heading) {
    return heading.engine() + " against " + heading.reference() + " with " + heading.options();
  }

  void plan(int all, int own, Collection<String> names) {
    sheetsOfAllShards = all;
    plannedSheets = own;
    functions.addAll(names);
  }

  /** Of two alike, the shorter stays. */
  void add(Discovery finding) {
    findings.merge(
        finding.name(),
        finding,
        (one, other) -> other.script().length() < one.script().length() ? other : one);
  }

  void add(String sheet, String setUp, List<Check> own) {
    setUps.put(sheet, setUp);
    checks.put(sheet, List.copyOf(own));
  }

  public Heading heading() {
    return heading;
  }

  public boolean hasSheet(String name) {
    return checks.containsKey(name);
  }

  /** The statements that make each sheet's table. */
  public Map<String, String> setUps() {
    return Collections.unmodifiableMap(setUps);
  }

  public int sheetsOfAllShards() {
    return sheetsOfAllShards;
  }

  public int plannedSheets() {
    return plannedSheets;
  }

  public boolean isComplete() {
    return checks.size() >= plannedSheets;
  }

  public Set<String> findingNames() {
    return Set.copyOf(findings.keySet());
  }

  /** The gravest first. */
  public List<Discovery> findings() {
    return findings.values().stream().sorted(Comparator.comparing(Discovery::gravity)).toList();
  }

  /** A check that belongs to a known finding is known. */
  public List<Check> checks() {
    return checks.values().stream()
        .flatMap(List::stream)
        .map(
            check -> {
              Discovery finding = findings.get(check.finding());
              return finding == null || finding.known().isEmpty()
                  ? check
                  : check.with(Status.KNOWN);
            })
        .toList();
  }

  /** The best that came of each function of the table. One that differs has been covered too. */
  public Map<String, Status> functions() {
    Map<String, Status> best = new TreeMap<>();
    functions.forEach(name -> best.put(name, Status.SKIPPED));
    checks()
        .forEach(
            check ->
                best.computeIfPresent(
                    check.subject(), (name, status) -> status.and(check.status())));
    return best;
  }

  /**
   * The findings that are neither known nor in an earlier run. One that was there is new all the
   * same if it has spread to a check that did not differ then.
   */
  public List<Discovery> newSince(@Nullable Results baseline) {
    List<Discovery> unknown =
        findings().stream().filter(finding -> finding.known().isEmpty()).toList();
    if (baseline == null) {
      return unknown;
    }
    Set<String> sound =
        baseline.checks().stream()
            .filter(check -> check.status() == Status.AGREES)
            .map(Check::identity)
            .collect(Collectors.toSet());
    Set<String> spread =
        checks().stream()
            .filter(check -> sound.contains(check.identity()))
            .map(Check::finding)
            .collect(Collectors.toSet());
    return unknown.stream()
        .filter(
            finding ->
                !baseline.findings.containsKey(finding.name()) || spread.contains(finding.name()))
        .toList();
  }

  /** The findings of an earlier run whose checks were all run again, and no longer differ. */
  public List<Discovery> goneSince(Results baseline) {
    Set<String> unsettled =
        baseline.checks().stream()
            .filter(check -> !hasSheet(check.sheet()))
            .map(Check::finding)
            .collect(Collectors.toSet());
    Set<String> subjects = checks().stream().map(Check::subject).collect(Collectors.toSet());
    return baseline.findings().stream()
        .filter(
            finding ->
                !findings.containsKey(finding.name())
                    && !unsettled.contains(finding.name())
                    && subjects.contains(finding.subject()))
        .toList();
  }
}
