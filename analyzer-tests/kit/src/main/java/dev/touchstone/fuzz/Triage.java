package dev.touchstone.fuzz;

import dev.touchstone.compare.Difference;
import dev.touchstone.compare.Judgement;
import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.reduce.Reducer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Counts each judgement, and reduces a difference unless it belongs to a group. An entry's patterns
 * meet the reduced script, since a generated one holds so much that they would cover other faults.
 */
record Triage(
    Campaign.Summary summary, KnownDifferences known, Workers workers, Campaign.Listener listener) {
  void add(long query, Judgement judgement) throws IOException {
    if (!(judgement instanceof Difference difference)) {
      summary.tally().add(judgement);
      return;
    }
    List<Difference> excused = new ArrayList<>();
    for (Difference level : difference.byLevel()) {
      boolean isCovered = known.coversCause(level.cause());
      if (!isCovered && summary.groups().join(level)) {
        summary.tally().addUnexplained();
        return;
      }
      Difference reduced = isCovered ? level : reduce(level);
      if (known.explain(reduced).isEmpty()) {
        report(new Finding(query, reduced));
        return;
      }
      excused.add(reduced);
    }
    summary.tally().add(excused.get(0));
  }

  private Difference reduce(Difference difference) {
    return Workers.await(workers.submit(bench -> Reducer.reduce(bench.comparison(), difference)));
  }

  private void report(Finding finding) throws IOException {
    summary.tally().addUnexplained();
    if (!summary.groups().join(finding.difference())) {
      summary.groups().add(finding);
      listener.onFinding(finding);
    }
  }
}
