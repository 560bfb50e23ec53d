package dev.touchstone.plan.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** JSON_TABLE in FROM, which makes a row of each value at a path. */
@Value.Immutable
public abstract class UnresolvedJsonTable extends LeafPlan {
  /** What a column holds. */
  public enum Kind {
    ORDINALITY,
    VALUE,
    EXISTS
  }

  /** One column. Its path starts at the row's value, and is empty for an ordinal. */
  public record Column(String name, DataType type, Kind kind, String path) {
    /** As COLUMNS lists it, with the name and the path as the caller writes them. */
    public String sql(UnaryOperator<String> names, UnaryOperator<String> strings) {
      return names.apply(name)
          + (kind == Kind.ORDINALITY
              ? " FOR ORDINALITY"
              : " "
                  + type.sql()
                  + (kind == Kind.EXISTS ? " EXISTS" : "")
                  + " PATH "
                  + strings.apply(path));
    }
  }

  public abstract Expression json();

  public abstract String path();

  public abstract ImmutableList<Column> columns();

  /** Whether it has ERROR ON ERROR. */
  public abstract boolean fails();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedJsonTable of(
      Expression json, String path, ImmutableList<Column> columns, boolean fails, Origin origin) {
    return ImmutableUnresolvedJsonTable.create(json, path, columns, fails, origin);
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Lists.immutable.of(json());
  }

  @Override
  public UnresolvedJsonTable mapExpressions(UnaryOperator<Expression> change) {
    Expression json = change.apply(json());
    return json == json() ? this : of(json, path(), columns(), fails(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'UnresolvedJsonTable ").add(json()).add(", " + path());
  }
}
