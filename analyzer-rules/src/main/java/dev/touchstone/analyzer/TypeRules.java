package dev.touchstone.analyzer;

import dev.touchstone.rule.Rule;
import dev.touchstone.rule.type.ResolveCasts;
import java.util.List;

final class TypeRules {
  static final List<Rule<?>> RULES = List.of(new ResolveCasts());
}
