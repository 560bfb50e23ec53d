package dev.touchstone.expression;

import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import dev.touchstone.type.UnknownType;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A variable, with the value that it has as the statement is analyzed. */
@Value.Immutable
public abstract class VariableReference extends LeafExpression {
  /** {@code system.session.v}, or {@code local}, a label and the name. */
  public abstract ImmutableList<String> name();

  /** The name as the statement writes it. */
  @Value.Auxiliary
  public abstract ImmutableList<String> written();

  @Override
  public abstract DataType dataType();

  /** Empty if it is not known. */
  public abstract Optional<Literal> value();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static VariableReference of(
      ImmutableList<String> name,
      ImmutableList<String> written,
      DataType dataType,
      Optional<Literal> value,
      Origin origin) {
    return ImmutableVariableReference.create(name, written, dataType, value, origin);
  }

  @Override
  protected boolean mayBeNull() {
    return value().map(Literal::nullable).orElse(true);
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.when(dataType() instanceof UnknownType, Trait.UNKNOWN | Trait.NOT_FOLDABLE);
  }

  @Override
  public void describe(Text text) {
    text.add("variablereference(")
        .add(Identifiers.dotted(name()))
        .add("=")
        .add(value().map(SqlText::of).orElse("?"))
        .add(")");
  }
}
