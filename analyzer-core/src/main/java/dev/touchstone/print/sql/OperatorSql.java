package dev.touchstone.print.sql;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedLambda;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.plan.InSubquery;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.tree.Identifiers;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Writes operators, with the parentheses that their precedence calls for. */
final class OperatorSql {
  /** How tightly an expression binds, loosest first. */
  private enum Level {
    LAMBDA,
    OR,
    AND,
    NOT,
    PREDICATE,
    COMPARISON,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    SHIFT,
    SUM,
    PRODUCT,
    SIGN,
    PRIMARY
  }

  private static final Pattern PATH_STEP =
      Pattern.compile("\\[(?:'.*?'|\".*?\"|\\d+)]|\\.([^.\\[]+)");

  private OperatorSql() {}

  static String primary(Expression expression) {
    return operand(expression, Level.PRIMARY);
  }

  /** For a place that takes no predicate and no logic. */
  static String value(Expression expression) {
    return operand(expression, Level.COMPARISON);
  }

  static String of(UnresolvedOperator call) {
    ImmutableList<Expression> operands = call.arguments();
    Operator operator = call.operator();
    return switch (level(operator)) {
      case OR, AND -> logic(call);
      case NOT -> negation(operands.getFirst());
      case PREDICATE -> predicate(call, "");
      case SIGN -> signed(operator, operands.getFirst());
      case PRIMARY -> operator == Operator.CASE ? caseWhen(operands) : bracketed(call);
      default -> binary(call, symbol(operator));
    };
  }

  private static String operand(Expression expression, Level least) {
    String sql = ExpressionSql.of(expression);
    return level(expression).compareTo(least) < 0 ? "(" + sql + ")" : sql;
  }

  private static Level level(Expression expression) {
    if (expression instanceof UnresolvedOperator call) {
      return level(call.operator());
    }
    if (expression instanceof InSubquery) {
      return Level.PREDICATE;
    }
    if (expression instanceof SubqueryExpression subquery
        && subquery.kind() == SubqueryExpression.Kind.EXISTS) {
      return Level.NOT;
    }
    return expression instanceof UnresolvedLambda ? Level.LAMBDA : Level.PRIMARY;
  }

  private static Level level(Operator operator) {
    return switch (operator) {
      case OR -> Level.OR;
      case AND -> Level.AND;
      case NOT -> Level.NOT;
      case EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> Level.COMPARISON;
      case BIT_OR -> Level.BIT_OR;
      case BIT_XOR -> Level.BIT_XOR;
      case BIT_AND -> Level.BIT_AND;
      case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> Level.SHIFT;
      case ADD, SUBTRACT, CONCAT -> Level.SUM;
      case MULTIPLY, DIVIDE, REMAINDER, INTEGRAL_DIVIDE -> Level.PRODUCT;
      case NEGATE, POSITIVE, BIT_NOT -> Level.SIGN;
      case CASE, ROW, SUBSCRIPT, VARIANT_PATH -> Level.PRIMARY;
      default -> Level.PREDICATE;
    };
  }

  private static String symbol(Operator operator) {
    return switch (operator) {
      case CONCAT -> "||";
      case NEGATE -> "-";
      case POSITIVE -> "+";
      default -> operator.routineName().toUpperCase(Locale.ROOT);
    };
  }

  private static String binary(UnresolvedOperator call, String symbol) {
    Level level = level(call.operator());
    Expression right = call.arguments().getLast();
    String rightSql = operand(right, level(right) == level ? Level.PRIMARY : level);
    return operand(call.arguments().getFirst(), level) + " " + symbol + " " + rightSql;
  }

  /** Without parentheses {@code -1} would be a literal, and {@code --a} a comment. */
  private static String signed(Operator operator, Expression operand) {
    String sql = primary(operand);
    boolean isSafe = Character.isLetter(sql.charAt(0)) || sql.charAt(0) == '(';
    return symbol(operator) + (isSafe ? sql : "(" + sql + ")");
  }

  /** The parser balances a chain, so only a balanced tree is written as one. */
  private static String logic(UnresolvedOperator call) {
    MutableList<Expression> items = Lists.mutable.empty();
    if (!addIfBalanced(call, call.operator(), items)) {
      items = call.arguments().toList();
    }
    Level least = call.operator() == Operator.OR ? Level.AND : Level.NOT;
    return items.collect(item -> operand(item, least)).makeString(" " + call.operator() + " ");
  }

  private static boolean addIfBalanced(
      Expression expression, Operator operator, MutableList<Expression> items) {
    if (!UnresolvedOperator.is(expression, operator)) {
      return items.add(expression);
    }
    int before = items.size();
    if (!addIfBalanced(expression.children().getFirst(), operator, items)) {
      return false;
    }
    int left = items.size() - before;
    return addIfBalanced(expression.children().getLast(), operator, items)
        && left == (items.size() - before + 1) / 2;
  }

  private static String negation(Expression operand) {
    if (operand instanceof UnresolvedOperator call) {
      return switch (call.operator()) {
        case EQUAL -> binary(call, "<>");
        case NULL_SAFE_EQUAL, IN, BETWEEN, LIKE, ILIKE, RLIKE -> predicate(call, "NOT ");
        default -> "NOT " + operand(operand, Level.NOT);
      };
    }
    return "NOT " + operand(operand, Level.NOT);
  }

  private static String predicate(UnresolvedOperator call, String not) {
    ImmutableList<Expression> rest = call.arguments().drop(1);
    String words = call.operator().name().replace('_', ' ');
    String tail =
        switch (call.operator()) {
          case NULL_SAFE_EQUAL ->
              (not.isEmpty() ? "IS NOT" : "IS") + " DISTINCT FROM " + value(rest.getFirst());
          case BETWEEN ->
              not + "BETWEEN " + value(rest.getFirst()) + " AND " + value(rest.getLast());
          case LIKE, ILIKE, RLIKE ->
              not + words + " " + rest.collect(OperatorSql::value).makeString(" ESCAPE ");
          default -> rest.isEmpty() ? words : not + words + " (" + ExpressionSql.list(rest) + ")";
        };
    return value(call.arguments().getFirst()) + " " + tail;
  }

  private static String bracketed(UnresolvedOperator call) {
    ImmutableList<Expression> operands = call.arguments();
    if (call.operator() == Operator.VARIANT_PATH) {
      // The parentheses keep a later field or subscript out of the path.
      String path = String.valueOf(((Literal) operands.getLast()).value()).substring(1);
      String quoted =
          PATH_STEP
              .matcher(path)
              .replaceAll(
                  step ->
                      Matcher.quoteReplacement(
                          step.group(1) == null
                              ? step.group()
                              : "." + Identifiers.quote(step.group(1))));
      return "(("
          + ExpressionSql.of(operands.getFirst())
          + "):"
          + quoted.replaceFirst("^\\.", "")
          + ")";
    }
    if (call.operator() == Operator.SUBSCRIPT) {
      return primary(operands.getFirst()) + "[" + value(operands.getLast()) + "]";
    }
    return (operands.size() < 2 ? "struct(" : "(") + ExpressionSql.list(operands) + ")";
  }

  private static String caseWhen(ImmutableList<Expression> parts) {
    StringBuilder sql = new StringBuilder("CASE");
    for (int i = 0; i < parts.size(); i++) {
      String opening = i == parts.size() - 1 ? " ELSE " : " WHEN ";
      sql.append(i % 2 == 0 ? opening : " THEN ").append(ExpressionSql.of(parts.get(i)));
    }
    return sql.append(" END").toString();
  }
}
