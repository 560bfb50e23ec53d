package dev.touchstone.analyzer;

import java.util.List;
import dev.touchstone.rule.relation.PadCharComparisons;
import dev.touchstone.rule.relation.ResolveRelations;
import dev.touchstone.rule.relation.ResolveViewColumns;
import dev.touchstone.rule.Rule;

final class RelationRules {
  static final List<Rule<?>> RULES = List.of(new ResolveRelations());
  /** These come before the rules that bind operators. */
  static final List<Rule<?>> RESOLUTION = List.of(new ResolveViewColumns(), new PadCharComparisons());
}
