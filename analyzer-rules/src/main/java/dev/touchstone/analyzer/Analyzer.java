package dev.touchstone.analyzer;

import dev.touchstone.check.CheckAnalysis;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.plan.Plan;
import dev.touchstone.rewrite.Batch;
import dev.touchstone.rewrite.RuleExecutor;
import dev.touchstone.rewrite.Scoping;
import dev.touchstone.rewrite.StepListener;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Scope;
import dev.touchstone.scope.Scopes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Rewrites a parsed plan with every batch, then checks it. */
public final class Analyzer {
  /**
   * What became of a plan.
   *
   * @param faults every independent fault, Spark's pick first; none if the plan is resolved
   */
  public record Result(Plan plan, ImmutableList<Fault> faults) {}

  /** Makes the executor for one batch. */
  @FunctionalInterface
  public interface Strategy {
    RuleExecutor<Scope> executor(
        Batch<Scope> batch, Scoping<Scope> scoping, @Nullable StepListener listener);
  }

  private static final Scopes SCOPES = new Scopes();

  private final Strategy strategy;
  private final @Nullable StepListener listener;

  public Analyzer(Strategy strategy, @Nullable StepListener listener) {
    this.strategy = strategy;
    this.listener = listener;
  }

  /** The names of all rules, in order. */
  public static List<String> ruleNames() {
    return Batches.ALL.stream().flatMap(batch -> batch.ruleNames().stream()).toList();
  }

  public Result analyze(Plan parsed, Environment environment) {
    Plan plan = rewrite(parsed, Batches.ALL, environment);
    if (plan.has(Trait.UNKNOWN)) {
      // The catalog holds what a tolerant session has left there.
      return new Result(
          plan, Lists.immutable.of(Fault.unsupported(Feature.MISTAKEN_DEFINITION, Origin.NONE)));
    }
    return new Result(plan, CheckAnalysis.faults(plan, environment.settings()));
  }

  Plan rewrite(Plan parsed, List<Batch<Scope>> batches, Environment environment) {
    Plan plan =
        run(
            parsed,
            batches,
            environment.with((body, inside) -> run(body, Batches.resolving(batches), inside)));
    if (listener != null) {
      listener.onFinish(parsed, plan);
    }
    return plan;
  }

  private Plan run(Plan parsed, List<Batch<Scope>> batches, Environment environment) {
    Scope scope = Scope.root(environment);
    Plan plan = parsed;
    for (Batch<Scope> batch : batches) {
      plan = strategy.executor(batch, SCOPES, listener).run(plan, scope);
    }
    return plan;
  }
}
