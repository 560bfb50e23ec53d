package dev.touchstone.analyzer;

import dev.touchstone.rule.Rule;
import java.util.List;

final class OperatorRules {
  static final List<Rule<?>> RULES = List.of();
  static final List<Rule<?>> FINISHING = List.of();
}
