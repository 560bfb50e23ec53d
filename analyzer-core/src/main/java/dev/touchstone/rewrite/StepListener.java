package dev.touchstone.rewrite;

import dev.touchstone.tree.Node;

/** Sees each step of an analysis. */
@FunctionalInterface
public interface StepListener {
  /** One application of a rule. The scope is the one that the rule was given. */
  void onStep(String rule, Node before, Node after, Object scope);
}
