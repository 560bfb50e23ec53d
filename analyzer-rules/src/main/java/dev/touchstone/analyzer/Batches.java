package dev.touchstone.analyzer;

import dev.touchstone.rewrite.Batch;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.aggregate.GlobalAggregates;
import dev.touchstone.rule.aggregate.LiftLateralAliases;
import dev.touchstone.rule.aggregate.ResolveGroupByAll;
import dev.touchstone.rule.aggregate.ResolveHaving;
import dev.touchstone.rule.aggregate.ResolveSortAggregates;
import dev.touchstone.rule.combine.DeduplicateUnionColumns;
import dev.touchstone.rule.combine.ResolveInlineTables;
import dev.touchstone.rule.combine.ResolveUsingJoins;
import dev.touchstone.rule.combine.WidenSetOperationTypes;
import dev.touchstone.rule.cte.ApplyLimitAll;
import dev.touchstone.rule.cte.MergeWithCte;
import dev.touchstone.rule.cte.ResolveCteColumns;
import dev.touchstone.rule.cte.ResolveCteRelations;
import dev.touchstone.rule.cte.ResolveRecursiveCtes;
import dev.touchstone.rule.cte.WidenRecursion;
import dev.touchstone.rule.name.AddMissingColumns;
import dev.touchstone.rule.name.ExpandStarArguments;
import dev.touchstone.rule.name.ExpandStars;
import dev.touchstone.rule.name.ResolveAliases;
import dev.touchstone.rule.name.ResolveColumns;
import dev.touchstone.rule.name.ResolveFields;
import dev.touchstone.rule.name.ResolveLateralAliases;
import dev.touchstone.rule.name.ResolveOrderByAll;
import dev.touchstone.rule.name.ResolveOrdinals;
import dev.touchstone.rule.name.ResolveSubqueryColumnAliases;
import dev.touchstone.rule.subquery.PullUpOuterAggregates;
import dev.touchstone.rule.subquery.ResolveInSubqueries;
import dev.touchstone.rule.subquery.ResolveSubqueries;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Every rule, in ordered batches. Each batch runs to a fixed point. */
final class Batches {
  static final List<Batch<Scope>> ALL =
      List.of(
          new Batch<>(
              Trait.UNBOUND_RELATION,
              Stream.concat(Stream.of(new ResolveCteRelations()), RelationRules.RULES.stream())
                  .toList()),
          new Batch<>(Trait.UNMERGED_CTE, List.of(new MergeWithCte())),
          new Batch<>(Trait.PENDING, resolution()),
          new Batch<>(Trait.UNFINISHED | Trait.NONDETERMINISTIC, OperatorRules.FINISHING));

  private Batches() {}

  private static List<Rule<?>> resolution() {
    List<Rule<?>> rules =
        new ArrayList<>(
            List.of(
                new ResolveCteColumns(),
                new ResolveRecursiveCtes(),
                new WidenRecursion(),
                new ApplyLimitAll(),
                new ResolveColumns(),
                new ResolveOrdinals(),
                new ResolveFields(),
                new ResolveAliases(),
                new ExpandStars(),
                new ExpandStarArguments(),
                new ResolveSubqueryColumnAliases(),
                new ResolveOrderByAll(),
                new ResolveGroupByAll(),
                new AddMissingColumns(),
                new GlobalAggregates(),
                new ResolveLateralAliases(),
                new LiftLateralAliases(),
                new ResolveHaving(),
                new ResolveSortAggregates(),
                new ResolveSubqueries(),
                new ResolveInSubqueries(),
                new PullUpOuterAggregates(),
                new ResolveUsingJoins(),
                new WidenSetOperationTypes(),
                new DeduplicateUnionColumns(),
                new ResolveInlineTables()));
    rules.addAll(RelationRules.RESOLUTION);
    rules.addAll(FunctionRules.RULES);
    rules.addAll(TypeRules.RULES);
    rules.addAll(OperatorRules.RULES);
    return rules;
  }
}
