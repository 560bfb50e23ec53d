package dev.touchstone.plan;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** Joins each row with the rows that a generator makes of it. */
@Value.Immutable
public abstract class Generate extends UnaryPlan {
  public abstract Expression generator();

  public abstract boolean outer();

  public abstract Optional<String> qualifier();

  public abstract ImmutableList<Attribute> generatorOutput();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Generate of(
      Expression generator,
      boolean outer,
      Optional<String> qualifier,
      ImmutableList<Attribute> generatorOutput,
      Plan child,
      Origin origin) {
    return ImmutableGenerate.create(generator, outer, qualifier, generatorOutput, child, origin);
  }

  @Override
  public Generate withChild(Plan child) {
    return of(generator(), outer(), qualifier(), generatorOutput(), child, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Lists.immutable.of(generator());
  }

  @Override
  public Generate mapExpressions(UnaryOperator<Expression> change) {
    Expression generator = change.apply(generator());
    return generator == generator()
        ? this
        : of(generator, outer(), qualifier(), generatorOutput(), child(), origin());
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    ImmutableList<String> names = Nodes.listOf(qualifier());
    return Nodes.concat(
        child().output(),
        generatorOutput()
            .collect(
                column -> column.withQualifier(names).withNullable(outer() || column.nullable())));
  }

  @Override
  protected long deriveMaxRows() {
    return UNBOUNDED;
  }

  @Override
  public void describe(Text text) {
    text.add("Generate ").add(generator()).add(", ").add(outer()).add(", ");
    qualifier().ifPresent(name -> text.add(name).add(", "));
    text.list(generatorOutput());
  }
}
