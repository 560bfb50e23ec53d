package dev.touchstone.scope;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LambdaFunction;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.UnaryExpression;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.function.Binder;
import dev.touchstone.function.Property;
import dev.touchstone.function.Signature;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.print.PlanPrinter;
import dev.touchstone.tree.Trait;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;

/** Whether two resolved expressions always have the same value, as far as Spark can tell. */
public final class Semantics {
  private static final int SHORT = 32;

  private Semantics() {}

  public static boolean contains(ListIterable<Expression> expressions, Expression wanted) {
    for (int i = 0; i < expressions.size(); i++) {
      if (same(expressions.get(i), wanted)) {
        return true;
      }
    }
    return false;
  }

  /** Names, qualifiers, shorthands and the order of commutative operands do not matter. */
  public static boolean same(Expression first, Expression second) {
    Expression a = bare(first);
    Expression b = bare(second);
    if (a.getClass() != b.getClass() || a.has(Trait.NONDETERMINISTIC)) {
      return false;
    }
    if (a instanceof NamedExpression column) {
      return column.id() == ((NamedExpression) b).id();
    }
    if (a instanceof Call call) {
      return sameCall(call, (Call) b);
    }
    if (a instanceof LambdaFunction lambda) {
      return sameLambda(lambda, (LambdaFunction) b);
    }
    return a.children().corresponds(b.children(), Semantics::same)
        && (a instanceof SubqueryExpression query
            ? sameQuery(query, (SubqueryExpression) b)
            : a.hasHeadOf(b));
  }

  /** A hash on which the same expressions agree: it looks at the leaves only, in any order. */
  static int hash(Expression expression) {
    Expression bare = bare(expression);
    int hash = 0;
    if (bare instanceof NamedExpression column) {
      hash = (column.id() + 1) * 0x9E3779B9;
    } else if (bare instanceof Literal literal) {
      hash = Objects.hashCode(literal.value()) * 0x85EBCA6B;
    }
    ImmutableList<Expression> children = bare.children();
    for (int i = 0; i < children.size(); i++) {
      hash += hash(children.get(i));
    }
    return hash;
  }

  private static Expression bare(Expression expression) {
    if (expression instanceof MissingColumn || expression instanceof Alias) {
      return bare(((UnaryExpression) expression).child());
    }
    if (expression instanceof Call call && call.routine() instanceof Signature signature) {
      return call.is(Operator.NOT) ? withoutNot(call) : signature.replacementOf(call);
    }
    return expression;
  }

  private static Expression withoutNot(Call not) {
    if (bare(not.arguments().getOnly()) instanceof Call comparison
        && comparison.routine() instanceof Signature signature) {
      Operator opposite = signature.opposite();
      if (opposite != null) {
        return Binder.bind(opposite, comparison.arguments(), not.settings(), not.origin());
      }
    }
    return not;
  }

  private static boolean sameCall(Call a, Call b) {

    ImmutableList<Expression> left = a.arguments();
    ImmutableList<Expression> right = b.arguments();
    boolean sameRoutine = a.routine().equals(b.routine()) && a.dataType().equals(b.dataType());
    if (sameRoutine && Property.COMMUTATIVE.holdsFor(a)) {
      return sameInAnyOrder(
          operands(a, a, Lists.mutable.empty()), operands(b, b, Lists.mutable.empty()));
    }
    if (sameRoutine && a.is(Operator.IN)) {
      return same(left.getFirst(), right.getFirst())
          && sameInAnyOrder(left.drop(1).toList(), right.drop(1).toList());
    }
    if (sameRoutine && left.corresponds(right, Semantics::same)) {
      return true;
    }
    Operator mirror = a.routine() instanceof Signature signature ? signature.mirror() : null;
    return mirror != null
        && b.is(mirror)
        && same(left.get(0), right.get(1))
        && same(left.get(1), right.get(0));
  }

  /** Parameters count by their position, not by their name. */
  private static boolean sameLambda(LambdaFunction a, LambdaFunction b) {
    UnaryOperator<Expression> rename =
        part -> {
          int position = b.parameters().indexOf(part);
          return position < 0 ? part : a.parameters().get(position);
        };
    return a.parameters().size() == b.parameters().size()
        && same(a.child(), b.child().replace(Trait.NOT_FOLDABLE, rename));
  }

  private static MutableList<Expression> operands(
      Expression part, Call chain, MutableList<Expression> found) {
    if (bare(part) instanceof Call call && call.routine().equals(chain.routine())) {
      call.arguments().forEach(argument -> operands(argument, chain, found));
      return found;
    }
    return found.with(part);
  }

  private static boolean sameInAnyOrder(
      MutableList<Expression> left, MutableList<Expression> right) {
    if (left.size() != right.size()) {
      return false;
    }
    // Long lists are sorted alike first, so that each operand finds its match at the end.
    if (left.size() > SHORT) {
      left.sortThisByInt(Semantics::hash);
      right.sortThisByInt(Semantics::hash);
    }
    for (Expression operand : left.asReversed()) {
      int match = right.detectLastIndex(other -> same(operand, other));
      if (match < 0) {
        return false;
      }
      right.remove(match);
    }
    return true;
  }

  /**
   * Two analyses of one text differ in their ids, which the printer numbers from 0. It shows no
   * constant's type.
   */
  private static boolean sameQuery(SubqueryExpression a, SubqueryExpression b) {
    return a.kind() == b.kind()
        && (a.plan() == b.plan()
            || (sameNodes(a.plan(), b.plan())
                && PlanPrinter.print(a.plan()).equals(PlanPrinter.print(b.plan()))));
  }

  private static boolean sameNodes(Plan a, Plan b) {
    return a.getClass() == b.getClass()
        && (!(a instanceof LocalRelation rows) || rows.rows().equals(((LocalRelation) b).rows()))
        && a.expressions().corresponds(b.expressions(), Semantics::sameNodes)
        && a.children().corresponds(b.children(), Semantics::sameNodes);
  }

  private static boolean sameNodes(Expression a, Expression b) {
    return a.getClass() == b.getClass()
        && (!(a instanceof Literal) || a.equals(b))
        && (!(a instanceof SubqueryExpression query)
            || sameNodes(query.plan(), ((SubqueryExpression) b).plan()))
        && a.children().corresponds(b.children(), Semantics::sameNodes);
  }
}
