package dev.touchstone.expression;

import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import org.eclipse.collections.api.factory.Lists;
import org.immutables.value.Value;

/** Defines a column: gives a value a name and an id. */
@Value.Immutable
public abstract class Alias extends UnaryExpression implements NamedExpression {
  @Override
  public abstract Expression child();

  @Override
  public abstract String name();

  @Override
  public abstract int id();

  @Value.Auxiliary
  public abstract Metadata metadata();

  /** Whether the query gives the name, as in {@code 1 AS a}. */
  @Value.Auxiliary
  public abstract boolean isWritten();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Alias of(Expression child, String name, int id, Metadata metadata, Origin origin) {
    return ImmutableAlias.create(child, name, id, metadata, false, origin);
  }

  /** This alias, as one that the query gives. */
  public Alias written() {
    return ImmutableAlias.create(child(), name(), id(), metadata(), true, origin());
  }

  @Override
  public Alias withChild(Expression child) {
    return ImmutableAlias.create(child, name(), id(), metadata(), isWritten(), origin());
  }

  public Alias withMetadata(Metadata metadata) {
    return ImmutableAlias.create(child(), name(), id(), metadata, isWritten(), origin());
  }

  /** An alias that keeps the metadata of the column that it renames. */
  public static Alias of(Expression child, String name, int id) {
    return of(
        child,
        name,
        id,
        child instanceof Attribute column ? column.metadata() : Metadata.NONE,
        child.origin());
  }

  /** The value of a select-list item. */
  public static Expression strip(Expression item) {
    return item instanceof Alias alias ? alias.child() : item;
  }

  @Override
  public Attribute toAttribute() {
    return Attribute.of(
        name(), dataType(), nullable(), id(), Lists.immutable.empty(), metadata(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.NOT_FOLDABLE;
  }

  @Override
  public DataType dataType() {
    return child().dataType();
  }

  @Override
  public void describe(Text text) {
    text.add(child()).add(" AS ").add(name());
    if (!text.isName()) {
      Attribute.describeId(text, id(), isResolved() ? dataType() : AtomicType.NULL);
      metadata().describe(text);
    }
  }
}
