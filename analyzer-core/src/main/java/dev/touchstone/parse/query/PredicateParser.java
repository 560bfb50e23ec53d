package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.INVALID_ESC;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__EMPTY_IN_PREDICATE;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__EMPTY_QUANTIFIED_PATTERN;
import static dev.touchstone.error.Condition.SYNTAX_DISCONTINUED__BANG_EQUALS_NOT;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Limit;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.InSubquery;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import java.util.Locale;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads IS, IN, BETWEEN and LIKE. A predicate stands where its first word does. */
final class PredicateParser {
  private PredicateParser() {}

  /** The predicate that follows the value, or the value alone. */
  static Expression predicate(Cursor in, Expression value, long valueSize) {
    int start = in.start();
    boolean isNegated = isNot(in.peek());
    Token word = in.peek(isNegated ? 1 : 0);
    switch (word) {
      case BETWEEN, IN, LIKE, ILIKE, RLIKE, REGEXP -> {
        acceptNot(in);
        in.skip(1);
      }
      default -> {
        return in.accept(Token.IS) ? is(in, start, value) : value;
      }
    }
    if ((word == Token.LIKE || word == Token.ILIKE) && isQuantified(in)) {
      return quantifiedLike(in, start, value, valueSize, word == Token.ILIKE, isNegated);
    }
    Expression predicate =
        switch (word) {
          case BETWEEN -> between(in, start, value, valueSize);
          case IN -> membership(in, start, value);
          case LIKE -> like(in, start, value, Operator.LIKE);
          case ILIKE -> like(in, start, value, Operator.ILIKE);
          default ->
              UnresolvedOperator.of(
                  Operator.RLIKE, value, ExpressionParser.value(in), in.from(start));
        };
    return negateIf(isNegated, predicate);
  }

  private static boolean isNot(Token token) {
    return token == Token.NOT || token == Token.BANG;
  }

  private static boolean acceptNot(Cursor in) {
    if (in.at(Token.BANG) && !in.settings().get(SqlConf.BANG_EQUALS_NOT)) {
      in.report(SYNTAX_DISCONTINUED__BANG_EQUALS_NOT, in.here(), "!");
    }
    return in.accept(Token.NOT) || in.accept(Token.BANG);
  }

  private static Expression negateIf(boolean isNegated, Expression predicate) {
    return isNegated
        ? ExpressionParser.unary(Operator.NOT, predicate, predicate.origin())
        : predicate;
  }

  private static Expression is(Cursor in, int start, Expression value) {
    boolean isNegated = acceptNot(in);
    if (in.accept(Token.NULL)) {
      return ExpressionParser.unary(
          isNegated ? Operator.IS_NOT_NULL : Operator.IS_NULL, value, in.from(start));
    }
    if (in.accept("UNKNOWN")) {
      return ExpressionParser.unary(
          isNegated ? Operator.IS_NOT_UNKNOWN : Operator.IS_UNKNOWN, value, in.from(start));
    }
    Expression other;
    if (in.at(Token.TRUE) || in.at(Token.FALSE)) {
      other = Literal.of(in.next() == Token.TRUE, AtomicType.BOOLEAN, in.from(start));
    } else if (in.accept(Token.DISTINCT)) {
      in.expect(Token.FROM);
      other = ExpressionParser.value(in);
      isNegated = !isNegated;
    } else {
      throw in.syntaxError("NULL, TRUE, FALSE, UNKNOWN or DISTINCT FROM");
    }
    return negateIf(
        isNegated, UnresolvedOperator.of(Operator.NULL_SAFE_EQUAL, value, other, in.from(start)));
  }

  private static Expression between(Cursor in, int start, Expression value, long valueSize) {
    Expression lower = ExpressionParser.value(in);
    in.expect(Token.AND);
    Expression upper = ExpressionParser.value(in);
    if (!in.settings().has(Capability.BETWEEN_FUNCTION)) {
      in.repeat(valueSize);
      Origin origin = in.from(start);
      return UnresolvedOperator.of(
          Operator.AND,
          UnresolvedOperator.of(Operator.GREATER_OR_EQUAL, value, lower, origin),
          UnresolvedOperator.of(Operator.LESS_OR_EQUAL, value, upper, origin),
          origin);
    }
    return UnresolvedOperator.of(
        Operator.BETWEEN, Lists.immutable.of(value, lower, upper), in.from(start));
  }

  private static Expression membership(Cursor in, int start, Expression value) {
    if (in.at(Token.LEFT_PAREN) && in.peek(1) == Token.RIGHT_PAREN) {
      in.skip(2);
      in.report(INVALID_SQL_SYNTAX__EMPTY_IN_PREDICATE, in.from(start));
      return value;
    }
    ImmutableList<Expression> items;
    if (Lookahead.opensQuery(in, 0)) {
      items = Lookahead.mayBeExpression(in) ? in.attempt(() -> values(in)) : null;
    } else {
      items = values(in);
    }
    if (items == null) {
      Plan query = QueryParser.parenthesized(in);
      Origin origin = in.from(start);
      Expression list = SubqueryExpression.unresolved(SubqueryExpression.Kind.LIST, query, origin);
      return InSubquery.of(ExpressionParser.fields(value), list, false, origin);
    }

    return UnresolvedOperator.of(
        Operator.IN, Nodes.concat(Lists.immutable.of(value), items), in.from(start));
  }

  private static ImmutableList<Expression> values(Cursor in) {
    return in.parenthesizedList(() -> ExpressionParser.expression(in));
  }

  private static Expression like(Cursor in, int start, Expression value, Operator operator) {
    Expression pattern = ExpressionParser.value(in);
    if (!in.at(Token.ESCAPE) || (in.peek(1) != Token.STRING && !in.atMarker(1))) {
      return UnresolvedOperator.of(operator, value, pattern, in.from(start));
    }
    in.skip(1);
    String escape = Strings.read(in);
    Origin origin = in.from(start);
    if (escape.length() != 1) {
      in.report(INVALID_ESC, origin, Quote.string(escape));
    }
    return UnresolvedOperator.of(
        operator,
        Lists.immutable.of(value, pattern, Literal.of(escape, AtomicType.STRING, origin)),
        origin);
  }

  private static boolean isQuantified(Cursor in) {
    return (in.at(Token.ANY) || in.at(Token.SOME) || in.at(Token.ALL))
        && in.peek(1) == Token.LEFT_PAREN;
  }

  private static Expression quantifiedLike(
      Cursor in,
      int start,
      Expression value,
      long valueSize,
      boolean ignoresCase,
      boolean isNegated) {
    boolean isAll = in.next() == Token.ALL;
    if (in.peek(1) == Token.RIGHT_PAREN) {
      in.skip(2);
      in.report(INVALID_SQL_SYNTAX__EMPTY_QUANTIFIED_PATTERN, in.from(start));
      return value;
    }
    ImmutableList<Expression> patterns = values(in);
    Origin origin = in.from(start);
    if (patterns.allSatisfy(Constants::isConstant) && areStrings(patterns, origin)) {
      Expression subject =
          ignoresCase ? UnresolvedFunction.of("lower", Lists.immutable.of(value), origin) : value;
      return UnresolvedOperator.of(
          quantifier(isAll, isNegated),
          Nodes.concat(
              Lists.immutable.of(subject),
              ignoresCase ? patterns.collect(PredicateParser::lowerCase) : patterns),
          origin);
    }
    Limit.CHAIN.check(patterns.size(), origin);
    in.repeat(valueSize * (patterns.size() - 1));
    Operator like = ignoresCase ? Operator.ILIKE : Operator.LIKE;
    return patterns
        .collect(
            pattern -> negateIf(isNegated, UnresolvedOperator.of(like, value, pattern, origin)))
        .reduce(
            (left, right) ->
                UnresolvedOperator.of(isAll ? Operator.AND : Operator.OR, left, right, origin))
        .orElseThrow();
  }

  private static Operator quantifier(boolean isAll, boolean isNegated) {
    if (isAll) {
      return isNegated ? Operator.NOT_LIKE_ALL : Operator.LIKE_ALL;
    }
    return isNegated ? Operator.NOT_LIKE_ANY : Operator.LIKE_ANY;
  }

  private static Expression lowerCase(Expression pattern) {
    if (Constants.concatenated(pattern) instanceof Literal literal
        && literal.value() instanceof String text) {
      return Literal.of(text.toLowerCase(Locale.ROOT), AtomicType.STRING, pattern.origin());
    }
    throw Fault.unsupported(Feature.COMPUTED_PATTERNS, pattern.origin()).raise();
  }

  /** Spark computes constant patterns as it parses, before it can coerce anything. */
  private static boolean areStrings(ImmutableList<Expression> constants, Origin origin) {
    if (!constants.allSatisfy(Constants::isComputable)) {
      throw Fault.unsupported(Feature.COMPUTED_PATTERNS, origin).raise();
    }
    return constants
        .collect(Constants::typeOf)
        .allSatisfy(type -> type != null && type.isString() && !type.isCollated());
  }
}
