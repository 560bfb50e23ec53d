package dev.touchstone.rewrite;

import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Node;

/** Sees each step of an analysis. */
@FunctionalInterface
public interface StepListener {
  /** One application of a rule. The scope is the one that the rule was given. */
  void onStep(String rule, Node before, Node after, Object scope);

  /** The plan as it was parsed and as the last batch left it, faults and all. */
  default void onFinish(Plan parsed, Plan result) {}
}
