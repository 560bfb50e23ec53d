package dev.touchstone.explain;

import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Node;

/** One application of a rule. */
record Step(String rule, Node before, Node after, Scope scope) {}
