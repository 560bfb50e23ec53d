package dev.touchstone.analyzer;

import dev.touchstone.check.CheckAnalysis;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.plan.Plan;
import dev.touchstone.rewrite.Batch;
import dev.touchstone.rule.unknown.RecoverExpressions;
import dev.touchstone.rule.unknown.RecoverOperators;
import dev.touchstone.rule.unknown.RecoverStuckOperator;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.Sets;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Analyzes a plan past its faults. Each round rewrites to a fixed point, notes the faults, and puts
 * unknown terms in their places, so the first round is a strict analysis and picks Spark's error.
 */
final class Recovery {
  /** A round goes up by one layer of faults that hide each other, and walks the whole plan. */
  private static final int MOST_ROUNDS = 100;

  private static final List<Batch<Scope>> RESOLVING = Batches.tolerant();
  private static final Batch<Scope> RECOVERING =
      new Batch<>(Trait.INVALID, List.of(new RecoverExpressions(), new RecoverOperators()));

  /** A fault that lasts is met in each round, and its text changes as its operands resolve. */
  private record Place(Condition condition, Origin origin) {
    static Place of(Fault fault) {
      return new Place(fault.condition(), fault.origin());
    }
  }

  private final Environment environment;
  private final Predicate<Fault> excuses;
  private final Set<Fault> found = new LinkedHashSet<>();
  private final Set<Place> places = new HashSet<>();

  private Recovery(Environment environment, Predicate<Fault> excuses) {
    this.environment = environment;
    this.excuses = excuses;
  }

  static Analyzer.Result analyze(
      Analyzer analyzer, Plan parsed, Environment environment, Predicate<Fault> excuses) {
    Plan plan = analyzer.rewrite(parsed, RESOLVING, environment);
    return new Recovery(environment, excuses).goOn(analyzer, plan);
  }

  private Analyzer.Result goOn(Analyzer analyzer, Plan first) {
    Settings settings = environment.settings();
    ImmutableList<Fault> strict = CheckAnalysis.faults(first, settings);
    if (strict.isEmpty()) {
      return new Analyzer.Result(first, strict);
    }
    ImmutableList<Fault> all = CheckAnalysis.allFaults(first, settings);
    note(strict.select(Sets.immutable.ofAll(all)::contains).newWithAll(all));
    Plan plan = first;
    try {
      for (int round = 1; round < MOST_ROUNDS && canRecover(plan); round++) {
        Batch<Scope> recovering =
            plan.has(Trait.INVALID)
                ? RECOVERING
                : new Batch<>(
                    Trait.TO_RESOLVE,
                    List.of(new RecoverStuckOperator(CheckAnalysis.lowestUnresolved(plan))));
        plan =
            analyzer.rewrite(
                analyzer.rewrite(plan, List.of(recovering), environment), RESOLVING, environment);
        note(CheckAnalysis.allFaults(plan, settings));
      }
    } catch (RuntimeException e) {
      // A limit, or a failure of ours, must not cost the mistakes that are sure.
      if (found.isEmpty()) {
        throw e;
      }
    }
    if (found.isEmpty() && !plan.isResolved()) {
      Plan stuck = CheckAnalysis.lowestUnresolved(plan);
      note(Lists.immutable.of(Fault.unsupported(Feature.UNRESOLVED_FORM, stuck.origin(), stuck)));
    }
    return new Analyzer.Result(plan, Lists.immutable.ofAll(found));
  }

  /**
   * Where nothing is mistaken or unknown, an operator is stuck for a reason that we cannot name.
   */
  private boolean canRecover(Plan plan) {
    return !plan.isResolved() && (plan.has(Trait.INVALID | Trait.UNKNOWN) || !found.isEmpty());
  }

  private void note(ImmutableList<Fault> faults) {
    ImmutableList<Fault> fresh = faults.reject(fault -> places.contains(Place.of(fault)));
    fresh.collect(Place::of).into(places);
    fresh.reject(excuses::test).into(found);
  }
}
