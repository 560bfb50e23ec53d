package dev.touchstone.analyzer;

import dev.touchstone.rule.Rule;
import dev.touchstone.rule.call.ResolveFunctions;
import dev.touchstone.rule.call.ResolveLambdas;
import dev.touchstone.rule.call.ResolveOperators;
import java.util.List;

final class FunctionRules {
  static final List<Rule<?>> RULES =
      List.of(new ResolveLambdas(), new ResolveFunctions(), new ResolveOperators());
}
