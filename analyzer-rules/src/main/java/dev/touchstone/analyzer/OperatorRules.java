package dev.touchstone.analyzer;

import dev.touchstone.rule.Rule;
import dev.touchstone.rule.finish.PullOutNondeterministic;
import dev.touchstone.rule.generator.ExtractGenerator;
import dev.touchstone.rule.generator.LiftGenerator;
import dev.touchstone.rule.generator.ResolveLateralViews;
import dev.touchstone.rule.generator.ResolveTableFunctions;
import dev.touchstone.rule.grouping.ResolveGroupingAnalytics;
import dev.touchstone.rule.grouping.ResolveGroupingFunctions;
import dev.touchstone.rule.grouping.ResolveHavingOverSets;
import dev.touchstone.rule.hint.ResolveJoinHints;
import dev.touchstone.rule.hint.ResolvePartitioningHints;
import dev.touchstone.rule.pivot.ResolvePivot;
import dev.touchstone.rule.pivot.ResolveUnpivot;
import dev.touchstone.rule.window.ExtractWindowExpressions;
import dev.touchstone.rule.window.ResolveQualify;
import dev.touchstone.rule.window.ResolveTimeWindows;
import dev.touchstone.rule.window.ResolveWindowDefinitions;
import dev.touchstone.rule.window.ResolveWindowExpressions;
import java.util.List;

final class OperatorRules {
  static final List<Rule<?>> RULES =
      List.of(
          new ResolveWindowDefinitions(),
          new ResolveWindowExpressions(),
          new ResolveTimeWindows(),
          new ResolveGroupingAnalytics(),
          new ResolveHavingOverSets(),
          new ResolveGroupingFunctions(),
          new ExtractGenerator(),
          new LiftGenerator(),
          new ExtractWindowExpressions(),
          new ResolveQualify(),
          new ResolveLateralViews(),
          new ResolveTableFunctions(),
          new ResolvePivot(),
          new ResolveUnpivot(),
          new ResolveJoinHints(),
          new ResolvePartitioningHints());
  static final List<Rule<?>> FINISHING = List.of(new PullOutNondeterministic());
}
