package dev.touchstone.plan;

import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** {@code value IN (query)}, or {@code (a, b) IN (query)} with several values. */
@Value.Immutable
public abstract class InSubquery extends Expression {
  public abstract ImmutableList<Expression> values();

  /** A subquery of the kind LIST. */
  public abstract Expression query();

  /** Whether both sides have been brought to the same types. The parser says no. */
  public abstract boolean isCoerced();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static InSubquery of(
      ImmutableList<Expression> values, Expression query, boolean isCoerced, Origin origin) {
    return ImmutableInSubquery.create(values, query, isCoerced, origin);
  }

  @Override
  public ImmutableList<Expression> children() {
    return Nodes.concat(values(), Lists.immutable.of(query()));
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    ImmutableList<Expression> values = Nodes.map(values(), change);
    Expression query = change.apply(query());
    return values == values() && query == query() ? this : of(values, query, isCoerced(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.when(!isCoerced(), Trait.TO_RESOLVE);
  }

  @Override
  public DataType dataType() {
    return AtomicType.BOOLEAN;
  }

  /** For a column's name, Spark has first turned some values into columns named by their text. */
  private static String fieldName(Expression value, int position, Text text) {
    boolean isNamedByText =
        (value instanceof Literal literal
                && (literal.value() == null
                    || literal.value() instanceof String
                    || literal.dataType().isNumeric()))
            || value instanceof GetStructField
            || (value instanceof Cast cast && cast.isImplicit());
    String name =
        value instanceof NamedExpression named
            ? named.name()
            : text.isName() && isNamedByText ? value.prettyName() : "_" + position;
    return text.isName() ? "'" + name + "'" : name;
  }

  @Override
  public void describe(Text text) {
    if (text.isName()) {
      text.add("(");
    }
    if (values().size() == 1) {
      text.add(values().getOnly());
    } else {
      text.add("named_struct(");
      values()
          .forEachWithIndex(
              (value, i) ->
                  text.add(i == 0 ? "" : ", ").add(fieldName(value, i, text)).add(", ").add(value));
      text.add(")");
    }
    text.add(" IN (").add(query()).add(text.isName() ? "))" : ")");
  }
}
