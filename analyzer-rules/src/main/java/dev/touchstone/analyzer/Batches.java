package dev.touchstone.analyzer;

import dev.touchstone.rewrite.Batch;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.aggregate.GlobalAggregates;
import dev.touchstone.rule.aggregate.LiftLateralAliases;
import dev.touchstone.rule.aggregate.ResolveGroupByAll;
import dev.touchstone.rule.aggregate.ResolveHaving;
import dev.touchstone.rule.aggregate.ResolveSortAggregates;
import dev.touchstone.rule.call.ResolveFunctions;
import dev.touchstone.rule.call.ResolveLambdas;
import dev.touchstone.rule.call.ResolveOperators;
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
import dev.touchstone.rule.finish.PadCharComparisons;
import dev.touchstone.rule.finish.PullOutNondeterministic;
import dev.touchstone.rule.generator.ExtractGenerator;
import dev.touchstone.rule.generator.LiftGenerator;
import dev.touchstone.rule.generator.ResolveJsonTables;
import dev.touchstone.rule.generator.ResolveLateralViews;
import dev.touchstone.rule.generator.ResolveScriptColumns;
import dev.touchstone.rule.generator.ResolveTableFunctions;
import dev.touchstone.rule.generator.ResolveUnnest;
import dev.touchstone.rule.grouping.ResolveGroupingAnalytics;
import dev.touchstone.rule.grouping.ResolveGroupingFunctions;
import dev.touchstone.rule.grouping.ResolveHavingOverSets;
import dev.touchstone.rule.hint.ResolveJoinHints;
import dev.touchstone.rule.hint.ResolvePartitioningHints;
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
import dev.touchstone.rule.pipe.ResolvePipeExpressions;
import dev.touchstone.rule.pipe.ResolvePipeOrdinals;
import dev.touchstone.rule.pipe.ResolvePipeSets;
import dev.touchstone.rule.pivot.ResolvePivot;
import dev.touchstone.rule.pivot.ResolveUnpivot;
import dev.touchstone.rule.relation.ResolveChanges;
import dev.touchstone.rule.relation.ResolveRelations;
import dev.touchstone.rule.relation.ResolveTimeTravel;
import dev.touchstone.rule.relation.ResolveViewColumns;
import dev.touchstone.rule.routine.CheckFunctionBodies;
import dev.touchstone.rule.routine.InlineBetweenLateralAliases;
import dev.touchstone.rule.routine.InlineSqlFunctions;
import dev.touchstone.rule.routine.ResolveSqlFunctions;
import dev.touchstone.rule.routine.ResolveSqlTableFunctions;
import dev.touchstone.rule.routine.SplitSqlFunctionAggregates;
import dev.touchstone.rule.subquery.PullUpOuterAggregates;
import dev.touchstone.rule.subquery.ResolveInSubqueries;
import dev.touchstone.rule.subquery.ResolveSubqueries;
import dev.touchstone.rule.time.ResolveBinBy;
import dev.touchstone.rule.time.ResolveEventTimeWatermark;
import dev.touchstone.rule.time.ResolveStreams;
import dev.touchstone.rule.type.ResolveCasts;
import dev.touchstone.rule.unknown.BindParameters;
import dev.touchstone.rule.unknown.PassUnknownColumns;
import dev.touchstone.rule.unknown.PassUnknownOperands;
import dev.touchstone.rule.variable.ResolveIdentifierClauses;
import dev.touchstone.rule.window.ExtractWindowExpressions;
import dev.touchstone.rule.window.ResolveQualify;
import dev.touchstone.rule.window.ResolveTimeWindows;
import dev.touchstone.rule.window.ResolveWindowDefinitions;
import dev.touchstone.rule.window.ResolveWindowExpressions;
import dev.touchstone.rule.write.BindInsertTarget;
import dev.touchstone.rule.write.ExpandMergeActions;
import dev.touchstone.rule.write.ResolveAssignments;
import dev.touchstone.rule.write.ResolveColumnDefaults;
import dev.touchstone.rule.write.ResolveOutputRelation;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import java.util.ArrayList;
import java.util.List;

/**
 * Every rule, in ordered batches. Each batch runs to a fixed point, over the subtrees that have its
 * trait. The order within a batch means nothing, but for the priorities that it declares.
 */
final class Batches {
  private static final List<Rule<?>> RELATIONS =
      List.of(
          new ResolveCteRelations(),
          new ResolveRelations(),
          new ResolveChanges(),
          new BindInsertTarget());

  private static final List<Rule<?>> RESOLUTION =
      List.of(
          // Sources
          new ResolveCteColumns(),
          new ResolveRecursiveCtes(),
          new WidenRecursion(),
          new ApplyLimitAll(),
          new ResolveViewColumns(),
          new ResolveTimeTravel(),
          new ResolveInlineTables(),
          new ResolveTableFunctions(),
          new ResolveUnnest(),
          new ResolveJsonTables(),
          new ResolveScriptColumns(),
          // Names
          new ResolveColumns(),
          new ResolveIdentifierClauses(),
          new ResolveOrdinals(),
          new ResolveFields(),
          new ResolveAliases(),
          new ExpandStars(),
          new ExpandStarArguments(),
          new ResolveSubqueryColumnAliases(),
          new ResolveOrderByAll(),
          new ResolveGroupByAll(),
          new AddMissingColumns(),
          // Calls
          new ResolveLambdas(),
          new ResolveFunctions(),
          new ResolveOperators(),
          new ResolveCasts(),
          // Aggregates and subqueries
          new GlobalAggregates(),
          new ResolveLateralAliases(),
          new LiftLateralAliases(),
          new ResolveHaving(),
          new ResolveGroupingFunctions(),
          new ResolveSortAggregates(),
          new ResolveSubqueries(),
          new ResolveInSubqueries(),
          new PullUpOuterAggregates(),
          // Joins and set operations
          new ResolveUsingJoins(),
          new WidenSetOperationTypes(),
          new DeduplicateUnionColumns(),
          // Windows, grouping sets and generators
          new ResolveWindowDefinitions(),
          new ResolveWindowExpressions(),
          new ResolveTimeWindows(),
          new ResolveGroupingAnalytics(),
          new ResolveHavingOverSets(),
          new ExtractGenerator(),
          new LiftGenerator(),
          new ExtractWindowExpressions(),
          new ResolveQualify(),
          new ResolveLateralViews(),
          // Streams and bins
          new ResolveStreams(),
          new ResolveEventTimeWatermark(),
          new ResolveBinBy(),
          // SQL functions
          new ResolveSqlFunctions(),
          new ResolveSqlTableFunctions(),
          new InlineSqlFunctions(),
          new InlineBetweenLateralAliases(),
          new SplitSqlFunctionAggregates(),
          new CheckFunctionBodies(),
          // Pipes
          new ResolvePipeExpressions(),
          new ResolvePipeOrdinals(),
          new ResolvePipeSets(),
          // Pivots and hints
          new ResolvePivot(),
          new ResolveUnpivot(),
          new ResolveJoinHints(),
          new ResolvePartitioningHints(),
          // Writes
          new ResolveOutputRelation(),
          new ExpandMergeActions(),
          new ResolveAssignments(),
          new ResolveColumnDefaults());

  static final List<Batch<Scope>> ALL = around(RESOLUTION);

  private static List<Batch<Scope>> around(List<Rule<?>> resolution) {
    return List.of(
        new Batch<>(Trait.UNBOUND_RELATION, RELATIONS),
        new Batch<>(Trait.UNMERGED_CTE, List.of(new MergeWithCte())),
        new Batch<>(
            Trait.PENDING,
            resolution,
            // An ORDER BY's grouping() goes before its keys are matched.
            new Batch.Priority(ResolveGroupingFunctions.class, ResolveSortAggregates.class)),
        new Batch<>(Trait.CHAR_COLUMN, List.of(new PadCharComparisons())),
        new Batch<>(Trait.NONDETERMINISTIC, List.of(new PullOutNondeterministic())));
  }

  /** The same batches, with the rules that take what is unknown ahead of the others. */
  static List<Batch<Scope>> tolerant() {
    List<Rule<?>> rules =
        new ArrayList<>(
            List.of(new BindParameters(), new PassUnknownOperands(), new PassUnknownColumns()));
    rules.addAll(RESOLUTION);
    return around(rules);
  }

  /**
   * Those of the batches that a function's body goes through while its parameters have no values.
   * The rest reach it in its place.
   */
  static List<Batch<Scope>> resolving(List<Batch<Scope>> batches) {
    return batches.subList(
        0, 1 + batches.stream().map(Batch::wakesOn).toList().indexOf(Trait.CHAR_COLUMN));
  }

  private Batches() {}
}
