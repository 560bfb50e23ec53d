package dev.touchstone.plan.time;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.OptionalLong;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/**
 * Marks the one column by which a stream tells that a row is late. It changes no row of a batch.
 */
@Value.Immutable
public abstract class EventTimeWatermark extends UnaryPlan {
  /** The id of the column. */
  public abstract int timeId();

  public abstract long delayMillis();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static EventTimeWatermark of(int timeId, long delayMillis, Plan child, Origin origin) {
    return ImmutableEventTimeWatermark.create(timeId, delayMillis, child, origin);
  }

  @Override
  public Plan withChild(Plan child) {
    return of(timeId(), delayMillis(), child, origin());
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return child().output().collect(this::marked);
  }

  private Attribute marked(Attribute column) {
    OptionalLong delay =
        column.id() == timeId() ? OptionalLong.of(delayMillis()) : OptionalLong.empty();
    return column.withMetadata(column.metadata().withWatermark(delay));
  }

  @Override
  public void describe(Text text) {
    text.add("EventTimeWatermark ").list(output().select(column -> column.id() == timeId()));
  }
}
