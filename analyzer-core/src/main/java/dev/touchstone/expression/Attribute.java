package dev.touchstone.expression;

import dev.touchstone.error.Allowance;
import dev.touchstone.error.Limit;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.immutables.value.Value;

/** A column. Its id says which one; its name is as the query wrote it. */
@Value.Immutable
public abstract class Attribute extends LeafExpression implements NamedExpression {
  private static final int CHARACTERS_PER_COLUMN = 4;

  @Override
  public abstract String name();

  @Override
  public abstract DataType dataType();

  public abstract boolean isNullable();

  @Override
  public abstract int id();

  /** The names that may stand before it, outermost first. */
  public abstract ImmutableList<String> qualifier();

  /** The fingerprint of the name, which rules out most columns in a search. */
  @Value.Auxiliary
  public abstract char fingerprint();

  @Value.Auxiliary
  public abstract Metadata metadata();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Attribute of(
      String name,
      DataType dataType,
      boolean isNullable,
      int id,
      ImmutableList<String> qualifier,
      Metadata metadata,
      Origin origin) {

    return ImmutableAttribute.create(
        name, dataType, isNullable, id, qualifier, Identifiers.fingerprint(name), metadata, origin);
  }

  public Attribute withId(int id) {
    return id == id() ? this : with(dataType(), isNullable(), id, qualifier());
  }

  public Attribute withQualifier(ImmutableList<String> qualifier) {
    return qualifier == qualifier() ? this : with(dataType(), isNullable(), id(), qualifier);
  }

  public Attribute withDataType(DataType dataType) {
    return dataType == dataType() ? this : with(dataType, isNullable(), id(), qualifier());
  }

  private Attribute with(
      DataType dataType, boolean nullable, int id, ImmutableList<String> qualifier) {
    return ImmutableAttribute.create(
        name(), dataType, nullable, id, qualifier, fingerprint(), metadata(), origin());
  }

  public static Attribute of(String name, DataType dataType, boolean nullable, int id) {
    return of(name, dataType, nullable, id, Lists.immutable.empty(), Metadata.NONE, Origin.NONE);
  }

  public Attribute withNullable(boolean nullable) {
    return nullable == isNullable() ? this : with(dataType(), nullable, id(), qualifier());
  }

  public Attribute withMetadata(Metadata metadata) {
    return of(name(), dataType(), isNullable(), id(), qualifier(), metadata, origin());
  }

  /** This column as one place in the query names it. */
  public Attribute writtenAs(String name, Origin origin) {
    return of(name, dataType(), isNullable(), id(), qualifier(), metadata(), origin);
  }

  @Override
  public Attribute toAttribute() {
    return this;
  }

  public static IntHashSet ids(ListIterable<Attribute> columns) {
    IntHashSet ids = new IntHashSet(columns.size());
    for (int i = 0; i < columns.size(); i++) {
      ids.add(columns.get(i).id());
    }
    return ids;
  }

  /** Writes an operator's condition. Spark shows one that is a bare column with its type. */
  public static void describeCondition(Expression condition, Text text) {
    text.add(condition).add(condition instanceof Attribute ? ": boolean" : "");
  }

  static void describeId(Text text, int id, DataType type) {
    text.add("#").add(id).add(type == AtomicType.LONG ? "L" : "");
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.COLUMN
        | Trait.NOT_FOLDABLE
        | Trait.when(metadata().declaredType().isPresent(), Trait.CHAR_COLUMN);
  }

  @Override
  protected boolean mayBeNull() {
    return isNullable();
  }

  @Override
  public void describe(Text text) {
    // A generated name holds those of its columns, so a star can double it at each step.
    Allowance.columns(name().length() / CHARACTERS_PER_COLUMN, origin());
    text.add(name());
    if (!text.isName()) {
      Limit.PLAN_TEXT.check(text.length(), Origin.NONE);
      describeId(text, id(), dataType());
      metadata().describe(text);
    }
  }
}
