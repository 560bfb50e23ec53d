package dev.touchstone.reduce;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.expression.unresolved.UnresolvedExtractValue;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.expression.unresolved.UnresolvedWindowExpression;
import dev.touchstone.plan.InSubquery;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.tree.Node;
import dev.touchstone.type.AtomicType;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.ImmutableList;

/** Edits that make one expression simpler. */
final class ExpressionEdits {
  private static final int MOST_HOISTED = 8;
  private static final List<Literal> CONSTANTS =
      List.of(
          Literal.of(1, AtomicType.INT),
          Literal.of(0, AtomicType.INT),
          Literal.of(true, AtomicType.BOOLEAN),
          Literal.of("", AtomicType.STRING),
          Literal.of(null, AtomicType.NULL));

  private ExpressionEdits() {}

  /** {@code f(a + 1, b)} becomes {@code a + 1}, {@code b} or {@code a}. */
  static List<Expression> hoistOperand(Node node) {
    if (!(node instanceof Expression expression) || !isValue(node)) {
      return List.of();
    }
    ImmutableList<Expression> children = expression.children();
    return children.newWithAll(children.flatCollect(Expression::children)).stream()
        .filter(ExpressionEdits::isValue)
        .limit(MOST_HOISTED)
        .toList();
  }

  /** Any value becomes a short literal. Its type is not known yet, so one of each is tried. */
  static List<Literal> useConstant(Node node) {
    return isValue(node) ? CONSTANTS : List.of();
  }

  /** Drops an alias, a qualifier, DISTINCT, FILTER or a direction. */
  static List<Expression> dropModifier(Node node) {
    if (node instanceof UnresolvedAlias alias) {
      return List.of(UnresolvedAlias.unnamed(alias.child()));
    }
    if (node instanceof UnresolvedAttribute column) {
      return column.nameParts().size() > 1
          ? List.of(UnresolvedAttribute.of(column.nameParts().drop(1), node.origin()))
          : List.of();
    }
    if (node instanceof UnresolvedFunction function) {
      return List.of(
          UnresolvedFunction.of(
              function.nameParts().getLast(), function.arguments(), node.origin()));
    }
    return node instanceof SortOrder key
        ? List.of(SortOrder.of(key.child(), true, true, node.origin()))
        : List.of();
  }

  /** Whether the node stands for a value, and is not merely a part of a clause or a call. */
  private static boolean isValue(Node node) {
    if (node instanceof SubqueryExpression subquery) {
      return subquery.kind() == SubqueryExpression.Kind.SCALAR
          || subquery.kind() == SubqueryExpression.Kind.EXISTS;
    }
    return Stream.of(
            Literal.class,
            UnresolvedAttribute.class,
            UnresolvedOperator.class,
            UnresolvedFunction.class,
            UnresolvedCast.class,
            UnresolvedExtractValue.class,
            UnresolvedWindowExpression.class,
            InSubquery.class)
        .anyMatch(kind -> kind.isInstance(node));
  }
}
