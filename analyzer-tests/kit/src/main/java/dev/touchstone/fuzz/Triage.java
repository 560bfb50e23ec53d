package dev.touchstone.fuzz;

import dev.touchstone.compare.Difference;
import dev.touchstone.compare.Judgement;
import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.reduce.Reducer;
import java.io.IOException;

/**
 * Counts each judgement, and reduces a difference unless it belongs to a group. An entry's patterns
 * meet the reduced script, since a generated one holds so much that they would cover other faults.
 */
record Triage(
    Campaign.Summary summary, KnownDifferences known, Workers workers, Campaign.Listener listener) {
  void add(long query, Judgement judgement) throws IOException {
    if (!(judgement instanceof Difference difference) || known.coversCause(difference.cause())) {
      summary.tally().add(judgement);
      return;
    }
    if (summary.groups().join(difference)) {
      summary.tally().addUnexplained();
      return;
    }
    Difference reduced =
        Workers.await(workers.submit(bench -> Reducer.reduce(bench.comparison(), difference)));
    if (summary.tally().add(reduced).isPresent() && !summary.groups().join(reduced)) {
      Finding finding = new Finding(query, reduced);
      summary.groups().add(finding);
      listener.onFinding(finding);
    }
  }
}
