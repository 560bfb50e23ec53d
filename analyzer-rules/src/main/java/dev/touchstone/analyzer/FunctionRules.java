package dev.touchstone.analyzer;

import dev.touchstone.rule.Rule;
import java.util.List;

final class FunctionRules {
  static final List<Rule<?>> RULES = List.of();
}
