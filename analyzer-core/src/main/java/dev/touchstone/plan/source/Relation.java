package dev.touchstone.plan.source;

import dev.touchstone.catalog.Table;
import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** One use of a table, with columns of its own. */
@Value.Immutable
public abstract class Relation extends LeafPlan {
  public abstract Table table();

  public abstract ImmutableList<Attribute> columns();

  /**
   * Those that its format lets a query name. No operator passes them on; they are read where they
   * are named.
   */
  public abstract ImmutableList<Attribute> hiddenColumns();

  public abstract boolean isStreaming();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Relation of(Table table, ImmutableList<Attribute> columns, Origin origin) {
    return of(table, columns, Lists.immutable.empty(), origin);
  }

  public static Relation of(
      Table table,
      ImmutableList<Attribute> columns,
      ImmutableList<Attribute> hiddenColumns,
      Origin origin) {
    return ImmutableRelation.create(table, columns, hiddenColumns, false, origin);
  }

  public Relation withColumns(ImmutableList<Attribute> columns) {
    return ImmutableRelation.create(table(), columns, hiddenColumns(), isStreaming(), origin());
  }

  public Relation asStream() {
    return ImmutableRelation.create(table(), columns(), hiddenColumns(), true, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below
        | (Trait.of(columns()) & Trait.UNKNOWN)
        | Trait.when(isStreaming(), Trait.STREAMING);
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return columns();
  }

  @Override
  protected boolean isOperation() {
    return false;
  }

  @Override
  public void describe(Text text) {
    text.add(isStreaming() ? "StreamingRelation " : "Relation ")
        .add(table().name().makeString("."))
        .add("[")
        .join(columns(), ",")
        .add("] ")
        .add(table().provider());
  }
}
