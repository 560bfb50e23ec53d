package dev.touchstone.rule;

import dev.touchstone.rewrite.RewriteRule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Node;

/** A rule of Spark's analysis, for one kind of node. */
public interface Rule<N extends Node> extends RewriteRule<N, Scope> {}
