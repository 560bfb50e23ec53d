package dev.touchstone.plan.source;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.OptionalInt;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** The table function {@code range}. */
@Value.Immutable
public abstract class Range extends LeafPlan {
  public abstract long start();

  public abstract long end();

  public abstract long step();

  public abstract OptionalInt splits();

  public abstract Attribute column();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Range of(
      long start, long end, long step, OptionalInt splits, Attribute column, Origin origin) {
    return ImmutableRange.create(start, end, step, splits, column, origin);
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return Lists.immutable.of(column());
  }

  @Override
  protected long deriveMaxRows() {
    BigDecimal span = BigDecimal.valueOf(end()).subtract(BigDecimal.valueOf(start()));
    BigInteger rows =
        span.divide(BigDecimal.valueOf(step()), 0, RoundingMode.CEILING)
            .toBigInteger()
            .max(BigInteger.ZERO);
    return rows.bitLength() < Long.SIZE ? rows.longValue() : UNBOUNDED;
  }

  @Override
  public void describe(Text text) {
    text.add("Range (").add(start()).add(", ").add(end()).add(", step=").add(step());
    splits().ifPresent(splits -> text.add(", splits=Some(").add(splits).add(")"));
    text.add(")");
  }
}
