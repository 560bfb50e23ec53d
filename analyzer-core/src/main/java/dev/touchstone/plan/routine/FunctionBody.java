package dev.touchstone.plan.routine;

import dev.touchstone.catalog.Location;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A function's body on its own, over its parameters. A table function's is a subquery. */
@Value.Immutable
public abstract class FunctionBody extends UnaryPlan {
  public abstract Expression body();

  /** The function, after those from whose bodies it is called. */
  public abstract ImmutableList<Location> callers();

  /** Its text, while CREATE FUNCTION checks a scalar function. */
  public abstract Optional<String> definition();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static FunctionBody of(
      Expression body,
      ImmutableList<Location> callers,
      Optional<String> definition,
      Plan child,
      Origin origin) {
    return ImmutableFunctionBody.create(body, callers, definition, child, origin);
  }

  @Override
  public FunctionBody withChild(Plan child) {
    return of(body(), callers(), definition(), child, origin());
  }

  public static FunctionBody over(
      ImmutableList<Attribute> parameters,
      Expression body,
      ImmutableList<Location> callers,
      Optional<String> definition,
      Origin origin) {
    return of(
        body,
        callers,
        definition,
        LocalRelation.of(parameters, Lists.immutable.empty(), origin),
        origin);
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Lists.immutable.of(body());
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expression> change) {
    Expression body = change.apply(body());
    return body == body() ? this : of(body, callers(), definition(), child(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.when(definition().isPresent(), Trait.TO_RESOLVE);
  }

  @Override
  public void describe(Text text) {
    text.add("FunctionBody ").add(body());
  }
}
