package dev.touchstone.plan;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.immutables.value.Value;

/** A plan used as a value. Its children are the columns that it takes from the enclosing query. */
@Value.Immutable
public abstract class SubqueryExpression extends Expression {
  public static final int NO_ID = -1;

  /** What is made of the rows. */
  public enum Kind {
    SCALAR("scalar-subquery", "scalarsubquery"),
    EXISTS("exists", "exists"),
    /** The right side of IN. */
    LIST("list", "listquery"),
    LATERAL("lateral-subquery", "lateralsubquery");

    private final String planText;
    private final String columnName;

    Kind(String planText, String columnName) {
      this.planText = planText;
      this.columnName = columnName;
    }
  }

  public abstract Kind kind();

  public abstract Plan plan();

  public abstract ImmutableList<Expression> outerColumns();

  /** {@link #NO_ID} until the plan is resolved. */
  public abstract int id();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static SubqueryExpression of(
      Kind kind, Plan plan, ImmutableList<Expression> outerColumns, int id, Origin origin) {
    return ImmutableSubqueryExpression.create(kind, plan, outerColumns, id, origin);
  }

  public SubqueryExpression withPlan(Plan plan) {
    return plan == plan() ? this : of(kind(), plan, outerColumns(), id(), origin());
  }

  @Override
  public ImmutableList<Expression> children() {
    return outerColumns();
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    ImmutableList<Expression> outerColumns = Nodes.map(outerColumns(), change);
    return outerColumns == outerColumns() ? this : of(kind(), plan(), outerColumns, id(), origin());
  }

  public static SubqueryExpression unresolved(Kind kind, Plan plan, Origin origin) {
    return of(kind, plan, Lists.immutable.empty(), NO_ID, origin);
  }

  /** The subqueries in an operator's own expressions. */
  public static MutableList<SubqueryExpression> in(Plan operator) {
    MutableList<SubqueryExpression> found = Lists.mutable.empty();
    if (operator.has(Trait.SUBQUERY)) {
      operator
          .expressions()
          .forEach(e -> e.forEach(Trait.SUBQUERY, SubqueryExpression.class, found::add));
    }
    return found;
  }

  @Override
  protected int traitsOver(int below) {
    int inside = plan().traits() & Trait.OF_PLANS & ~(Trait.OUTER_REFERENCE | Trait.HIDDEN_OUTPUT);
    return below
        | inside
        | Trait.SUBQUERY
        | Trait.NOT_FOLDABLE
        | Trait.when(id() == NO_ID, Trait.TO_RESOLVE);
  }

  @Override
  public DataType dataType() {
    return kind() == Kind.EXISTS ? AtomicType.BOOLEAN : plan().output().getFirst().dataType();
  }

  @Override
  protected boolean mayBeNull() {
    return kind() == Kind.SCALAR
        || (kind() == Kind.LIST && plan().output().anySatisfy(Attribute::nullable));
  }

  @Override
  public void describe(Text text) {
    if (text.isName()) {
      text.call(kind().columnName, outerColumns());
    } else {
      text.add(kind().planText).add("#").add(id()).add(" [").join(outerColumns(), " && ").add("]");
    }
  }
}
