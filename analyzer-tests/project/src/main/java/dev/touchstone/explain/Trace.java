package dev.touchstone.explain;

import dev.touchstone.plan.Plan;
import dev.touchstone.rewrite.StepListener;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Node;
import java.util.ArrayList;
import java.util.List;

/** Records the analysis of one statement. */
final class Trace implements StepListener {
  private final List<Step> steps = new ArrayList<>();
  private final List<Run> runs = new ArrayList<>();

  /** The analysis of one query. A command may hold none, or several. */
  record Run(Plan parsed, List<Step> steps, Plan result) {}

  @Override
  public void onStep(String rule, Node before, Node after, Object scope) {
    steps.add(new Step(rule, before, after, (Scope) scope));
  }

  @Override
  public void onFinish(Plan parsed, Plan result) {
    runs.add(new Run(parsed, List.copyOf(steps), result));
    steps.clear();
  }

  List<Run> runs() {
    return runs;
  }
}
