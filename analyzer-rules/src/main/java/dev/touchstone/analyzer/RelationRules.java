package dev.touchstone.analyzer;

import dev.touchstone.rule.Rule;
import dev.touchstone.rule.relation.PadCharComparisons;
import dev.touchstone.rule.relation.ResolveRelations;
import dev.touchstone.rule.relation.ResolveViewColumns;
import java.util.List;

final class RelationRules {
  static final List<Rule<?>> RULES = List.of(new ResolveRelations());

  /** These come before the rules that bind operators. */
  static final List<Rule<?>> RESOLUTION =
      List.of(new ResolveViewColumns(), new PadCharComparisons());
}
