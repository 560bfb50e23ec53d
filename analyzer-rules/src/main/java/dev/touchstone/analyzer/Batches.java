package dev.touchstone.analyzer;

import dev.touchstone.rewrite.Batch;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.name.ResolveAliases;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import java.util.ArrayList;
import java.util.List;

/** Every rule, in ordered batches. Each batch runs to a fixed point. */
final class Batches {
  static final List<Batch<Scope>> ALL =
      List.of(
          new Batch<>(Trait.UNBOUND_RELATION, RelationRules.RULES),
          new Batch<>(Trait.PENDING, resolution()),
          new Batch<>(Trait.UNFINISHED | Trait.NONDETERMINISTIC, OperatorRules.FINISHING));

  private Batches() {}

  private static List<Rule<?>> resolution() {
    List<Rule<?>> rules = new ArrayList<>(List.of(new ResolveAliases()));
    rules.addAll(FunctionRules.RULES);
    rules.addAll(TypeRules.RULES);
    rules.addAll(RelationRules.RESOLUTION);
    rules.addAll(OperatorRules.RULES);
    return rules;
  }
}
