package dev.touchstone.conform.report;

import dev.touchstone.conform.result.Discovery;
import dev.touchstone.conform.result.Results;
import dev.touchstone.conform.result.Status;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The results of a run, held against an earlier one if there is any. */
public record Assessment(Results results, @Nullable Results baseline) {
  /** The findings that fail the run. */
  public List<Discovery> failures() {
    return results.newSince(baseline);
  }

  /** How many checks ended in each way. */
  public Map<Status, Integer> counts() {
    Map<Status, Integer> counts = new EnumMap<>(Status.class);
    Stream.of(Status.values()).forEach(status -> counts.put(status, 0));
    results.checks().forEach(check -> counts.merge(check.status(), 1, Integer::sum));
    return counts;
  }

  /** Whether any values were compared. */
  public boolean hasCompared() {
    return results.checks().stream().anyMatch(check -> check.status().comparesValues());
  }

  /** A few sentences on the whole. */
  public List<String> summary() {
    List<String> lines = new ArrayList<>();
    Collection<Status> functions = results.functions().values();
    lines.add("Compared with " + results.heading().reference() + ".");
    lines.add(
        "Of %d functions, %d were compared by value, %d by type alone, and %d fell back."
            .formatted(
                functions.size(),
                functions.stream().filter(Status::comparesValues).count(),
                Collections.frequency(functions, Status.RESOLVES),
                Collections.frequency(functions, Status.FELL_BACK)));
    List<Discovery> findings = results.findings();
    long known = findings.stream().filter(finding -> !finding.known().isEmpty()).count();
    lines.add(
        "Findings: %d, in %d functions or features%s%s."
            .formatted(
                findings.size(),
                findings.stream().map(Discovery::subject).distinct().count(),
                known == 0 ? "" : "; known: " + known,
                baseline == null
                    ? ""
                    : "; new: "
                        + failures().size()
                        + "; gone since the baseline: "
                        + results.goneSince(baseline).size()));
    if (results.plannedSheets() < results.sheetsOfAllShards()) {
      lines.add(
          "This is one shard, with %d of the %d tables."
              .formatted(results.plannedSheets(), results.sheetsOfAllShards()));
    }
    if (!results.isComplete()) {
      lines.add(
          "Unfinished: %d of %d tables are done."
              .formatted(results.setUps().size(), results.plannedSheets()));
    }
    if (!hasCompared()) {
      lines.add("Nothing was compared.");
    }
    return lines;
  }
}
