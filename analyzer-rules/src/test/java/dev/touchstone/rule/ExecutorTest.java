package dev.touchstone.rule;

import static dev.touchstone.error.Condition.STAR_GROUP_BY_POS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.touchstone.analyzer.Analyzer;
import dev.touchstone.catalog.InMemoryCatalog;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.rewrite.Batch;
import dev.touchstone.rewrite.ReferenceExecutor;
import dev.touchstone.rewrite.SettlingExecutor;
import dev.touchstone.rewrite.StepListener;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Ids;
import dev.touchstone.scope.Scope;
import dev.touchstone.scope.Scopes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.collections.api.factory.Lists;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExecutorTest {
  private static final Plan UNRESOLVED =
      Filter.of(
          UnresolvedAttribute.of(Lists.immutable.of("a"), Origin.NONE),
          OneRowRelation.of(Origin.NONE),
          Origin.NONE);

  static final class Restless implements Rule<Filter> {
    @Override
    public Plan rewrite(Filter filter, Scope scope) {
      return filter.withChild(filter.child());
    }
  }

  static final class Refusing implements Rule<UnresolvedAttribute> {
    @Override
    public Expression rewrite(UnresolvedAttribute name, Scope scope) {
      throw Fault.check(STAR_GROUP_BY_POS, name.origin()).raise();
    }
  }

  static Stream<Analyzer.Strategy> executors() {
    return Stream.of(SettlingExecutor::new, ReferenceExecutor::new);
  }

  @ParameterizedTest
  @MethodSource("executors")
  void aRuleThatDoesNotSettleIsNamed(Analyzer.Strategy strategy) {
    assertThatIllegalStateException()
        .isThrownBy(() -> run(strategy, List.of(new Restless()), null))
        .withMessageContaining("Restless");
  }

  @ParameterizedTest
  @MethodSource("executors")
  void aFaultStaysInTheTreeAndTheListenerSeesTheStep(Analyzer.Strategy strategy) {
    List<String> steps = new ArrayList<>();
    Plan plan =
        run(strategy, List.of(new Refusing()), (rule, before, after, scope) -> steps.add(rule));

    assertThat(((Filter) plan).condition()).isInstanceOf(InvalidExpression.class);
    assertThat(steps).containsExactly("Refusing");
  }

  @ParameterizedTest
  @MethodSource("executors")
  void aTreeThatNoRuleChangesIsTheSameInstance(Analyzer.Strategy strategy) {
    assertThat(run(strategy, List.of(), null)).isSameAs(UNRESOLVED);
  }

  private static Plan run(Analyzer.Strategy strategy, List<Rule<?>> rules, StepListener listener) {
    Scope scope =
        Scope.root(Environment.of(InMemoryCatalog.EMPTY, Settings.of(Dialect.LATEST), new Ids()));
    return strategy
        .executor(new Batch<>(Trait.PENDING, rules), new Scopes(), listener)
        .run(UNRESOLVED, scope);
  }
}
