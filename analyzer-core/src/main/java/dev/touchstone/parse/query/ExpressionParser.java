package dev.touchstone.parse.query;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Limit;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.MultiAlias;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Reads expressions, by precedence climbing. */
public final class ExpressionParser {
  private static final int COMPARISON = 1;

  private ExpressionParser() {}

  public static Expression expression(Cursor in) {
    int start = in.start();
    Expression first = conjunction(in);
    return in.at(Token.OR) ? chain(in, start, first, Token.OR) : first;
  }

  /** One literal, for a place that takes no other expression. */
  public static Literal literal(Cursor in) {
    int mark = in.mark();
    if (!in.at(Token.LEFT_PAREN) && PrimaryParser.primary(in) instanceof Literal literal) {
      return literal;
    }
    in.reset(mark);
    throw in.syntaxError("a literal");
  }

  static ImmutableList<Expression> list(Cursor in) {
    return in.list(() -> expression(in));
  }

  /** An expression with its alias, if it has one. */
  public static Expression named(Cursor in) {
    return alias(in, in.start(), expression(in));
  }

  static Expression alias(Cursor in, int start, Expression value) {
    boolean hasAs = in.at(Token.AS) && (in.peek(1).isName() || in.peek(1) == Token.LEFT_PAREN);
    if (hasAs) {
      in.skip(1);
    }
    if (in.at(Token.LEFT_PAREN)) {
      return MultiAlias.of(value, Names.parenthesized(in), in.from(start));
    }
    if (hasAs || (in.peek().isName() && !Lookahead.startsClause(in))) {
      return UnresolvedAlias.named(value, Names.declared(in), in.from(start));
    }
    return value;
  }

  /** Reads DISTINCT or ALL, if either stands before a list. */
  static boolean isDistinct(Cursor in) {
    boolean isQuantifier =
        (in.at(Token.DISTINCT) || in.at(Token.ALL)) && Lookahead.startsExpression(in.peek(1));
    return isQuantifier && in.next() == Token.DISTINCT;
  }

  /** The values of a row constructor; any other expression is one value. */
  static ImmutableList<Expression> fields(Expression row) {
    return UnresolvedOperator.isRow(row)
        ? Nodes.map(
            row.children(), field -> field instanceof UnresolvedAlias alias ? alias.child() : field)
        : Lists.immutable.of(row);
  }

  static Expression unary(Operator operator, Expression operand, Origin origin) {
    return UnresolvedOperator.of(operator, Lists.immutable.of(operand), origin);
  }

  /** An expression without predicates and logic, such as a bound of BETWEEN. */
  static Expression value(Cursor in) {
    return binary(in, COMPARISON);
  }

  private static Expression conjunction(Cursor in) {
    int start = in.start();
    Expression first = negation(in);
    return in.at(Token.AND) ? chain(in, start, first, Token.AND) : first;
  }

  private static Expression chain(Cursor in, int start, Expression first, Token word) {
    MutableList<Expression> items = Lists.mutable.withInitialCapacity(8);
    items.add(first);
    while (in.accept(word)) {
      items.add(word == Token.OR ? conjunction(in) : negation(in));
    }
    Origin origin = in.from(start);
    Limit.CHAIN.check(items.size(), origin);
    return balanced(
        word == Token.OR ? Operator.OR : Operator.AND, items, 0, items.size() - 1, origin);
  }

  private static Expression balanced(
      Operator operator, List<Expression> items, int first, int last, Origin origin) {
    if (first == last) {
      return items.get(first);
    }
    int middle = (first + last) >>> 1;
    Expression left = balanced(operator, items, first, middle, origin);
    return UnresolvedOperator.of(
        operator, left, balanced(operator, items, middle + 1, last, origin), origin);
  }

  private static Expression negation(Cursor in) {
    int start = in.start();
    if ((in.at(Token.NOT) || in.at(Token.BANG)) && Lookahead.startsExpression(in.peek(1))) {
      in.enter();
      in.skip(1);
      Expression operand = negation(in);
      in.leave();
      return unary(Operator.NOT, operand, in.from(start));
    }
    if (in.at(Token.EXISTS) && Lookahead.opensQuery(in, 1)) {
      in.skip(1);
      return SubqueryExpression.unresolved(
          SubqueryExpression.Kind.EXISTS, QueryParser.parenthesized(in), in.from(start));
    }
    long before = in.size();
    Expression value = binary(in, COMPARISON);
    return PredicateParser.predicate(in, value, in.size() - before);
  }

  private static Expression binary(Cursor in, int weakest) {
    int start = in.start();
    Expression left = signed(in);
    for (int items = 2; precedence(in) >= weakest; items++) {
      if (Lookahead.startsPipe(in)) {
        break;
      }
      int strength = precedence(in);
      Token token = in.next();
      Expression right = binary(in, strength + 1);
      Origin origin = in.from(start);
      Limit.CHAIN.check(items, origin);
      left = UnresolvedOperator.of(operator(token), left, right, origin);
      if (token == Token.NOT_EQUAL) {
        left = unary(Operator.NOT, left, origin);
      }
    }
    return left;
  }

  private static Expression signed(Cursor in) {
    Operator operator =
        switch (in.peek()) {
          case MINUS_SIGN -> LiteralParser.isNumber(in.peek(1)) ? null : Operator.NEGATE;
          case PLUS -> Operator.POSITIVE;
          case TILDE -> Operator.BIT_NOT;
          default -> null;
        };
    if (operator == null) {
      return PrimaryParser.primary(in);
    }
    int start = in.start();
    in.enter();
    in.skip(1);
    Expression operand = signed(in);
    in.leave();
    return unary(operator, operand, in.from(start));
  }

  /** Zero for a token that is no binary operator. */
  private static int precedence(Cursor in) {
    return switch (in.peek()) {
      case EQUAL, NULL_SAFE_EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
          COMPARISON;
      case BAR -> 2;
      case CARET -> 3;
      case AMPERSAND -> 4;
      case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED ->
          in.settings().has(Capability.SHIFT_OPERATORS) ? 5 : 0;
      case PLUS, MINUS_SIGN, DOUBLE_BAR -> 6;
      case ASTERISK, SLASH, PERCENT_SIGN, DIV -> 7;
      default -> 0;
    };
  }

  private static Operator operator(Token token) {
    return switch (token) {
      case EQUAL, NOT_EQUAL -> Operator.EQUAL;
      case NULL_SAFE_EQUAL -> Operator.NULL_SAFE_EQUAL;
      case LESS -> Operator.LESS;
      case LESS_OR_EQUAL -> Operator.LESS_OR_EQUAL;
      case GREATER -> Operator.GREATER;
      case GREATER_OR_EQUAL -> Operator.GREATER_OR_EQUAL;
      case BAR -> Operator.BIT_OR;
      case CARET -> Operator.BIT_XOR;
      case AMPERSAND -> Operator.BIT_AND;
      case SHIFT_LEFT -> Operator.SHIFT_LEFT;
      case SHIFT_RIGHT -> Operator.SHIFT_RIGHT;
      case SHIFT_RIGHT_UNSIGNED -> Operator.SHIFT_RIGHT_UNSIGNED;
      case PLUS -> Operator.ADD;
      case MINUS_SIGN -> Operator.SUBTRACT;
      case DOUBLE_BAR -> Operator.CONCAT;
      case ASTERISK -> Operator.MULTIPLY;
      case SLASH -> Operator.DIVIDE;
      case PERCENT_SIGN -> Operator.REMAINDER;
      case DIV -> Operator.INTEGRAL_DIVIDE;
      default -> throw new IllegalArgumentException("Not a binary operator: " + token);
    };
  }
}
