package dev.touchstone.parse.query;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Limit;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.MultiAlias;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.expression.unresolved.UnresolvedExtractValue;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedLambda;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.parse.token.CollationNames;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Markers;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Reads the operands of operators: names, stars, CASE, lambdas and what stands in parentheses. */
final class PrimaryParser {
  private PrimaryParser() {}

  /** An operand with its subscripts, fields and {@code ::} casts. */
  static Expression primary(Cursor in) {
    int start = in.start();
    Expression result = atom(in);
    for (int items = 2; startsSuffix(in); items++) {
      result = suffix(in, start, result);
      Limit.CHAIN.check(items, result.origin());
    }
    return result;
  }

  private static boolean startsSuffix(Cursor in) {
    return switch (in.peek()) {
      case DOT, LEFT_BRACKET -> true;
      case DOUBLE_COLON -> in.settings().has(Capability.DOUBLE_COLON_CASTS);
      case COLON -> in.settings().has(Capability.VARIANT_PATHS);
      case COLLATE -> CollationNames.atCollate(in);
      case QUESTION_MARK -> in.peek(1) == Token.DOUBLE_COLON && !Grammar.of(in).isEmpty();
      default -> false;
    };
  }

  private static Expression suffix(Cursor in, int start, Expression base) {
    Origin place = in.here();
    if (in.at(Token.QUESTION_MARK)) {
      if (!Grammar.accept(Grammar.Place.TRY_CAST, in)) {
        throw in.syntaxError("an operator");
      }
      return UnresolvedCast.of(base, TypeParser.dataType(in), true, in.from(start));
    }
    return switch (in.next()) {
      case DOT -> field(in, start, base);
      case DOUBLE_COLON -> UnresolvedCast.of(base, TypeParser.dataType(in), false, in.from(start));
      case LEFT_BRACKET -> {
        in.enter();
        Expression key = ExpressionParser.value(in);
        in.expect(Token.RIGHT_BRACKET);
        in.leave();
        yield UnresolvedExtractValue.of(base, key, in.from(start));
      }
      case COLON -> VariantPathParser.path(in, start, base);
      default -> {
        Expression name = Literal.of(Names.multipart(in).makeString("."), AtomicType.STRING, place);
        yield UnresolvedFunction.of("collate", Lists.immutable.of(base, name), in.from(start));
      }
    };
  }

  private static Expression field(Cursor in, int start, Expression base) {
    if (base instanceof UnresolvedAttribute column) {
      MutableList<String> parts = column.nameParts().toList();
      do {
        parts.add(Names.identifier(in));
      } while (in.accept(Token.DOT));
      return UnresolvedAttribute.of(parts.toImmutable(), in.from(start));
    }
    Expression name = Literal.of(Names.identifier(in), AtomicType.STRING, in.from(start));
    return UnresolvedExtractValue.of(base, name, name.origin());
  }

  private static Expression atom(Cursor in) {
    Token token = in.peek();
    Expression unknown = in.settings().dialect().keepsHoles() ? Unread.value(in) : null;
    if (unknown != null) {
      return unknown;
    }
    if (token.isName()) {
      return word(in);
    }
    return switch (token) {
      case STRING -> LiteralParser.string(in);
      case INTEGER ->
          IntervalParser.startsBare(in)
              ? IntervalParser.units(in, in.start())
              : LiteralParser.number(in);
      case NUMBER, MINUS_SIGN -> LiteralParser.number(in);
      case LEFT_PAREN -> parenthesized(in);
      case ASTERISK -> star(in, in.start(), Lists.immutable.empty());
      default -> {
        if (!in.atMarker(0)) {
          throw in.syntaxError("an expression");
        }
        yield Markers.term(in, ExpressionParser::expression);
      }
    };
  }

  private static Expression word(Cursor in) {
    Token token = in.peek();
    Token next = in.peek(1);
    if (next == Token.ARROW) {
      return lambda(in, in.start(), Lists.immutable.of(Names.identifier(in)));
    }
    if (token == Token.CASE && Lookahead.startsExpression(next)) {
      return caseWhen(in);
    }
    if (token == Token.INTERVAL && IntervalParser.startsUnits(in, 1)) {
      return IntervalParser.interval(in);
    }
    if (token == Token.INTERVAL && LiteralParser.isNumber(next)) {
      in.skip(2);
      throw in.syntaxError("a unit, such as DAY");
    }
    if (next == Token.STRING || (Markers.standsFor(in, 1, Token.STRING) && isTypeOfLiteral(in))) {
      return LiteralParser.typed(in);
    }
    if (in.opensArguments(1)) {
      return IdentifierParser.atClause(in) ? IdentifierParser.expression(in) : CallParser.call(in);
    }
    return switch (token) {
      case NULL, TRUE, FALSE -> LiteralParser.keyword(in);
      default -> name(in);
    };
  }

  /** Before a marker, any other word is a column, and what follows is a path into it. */
  static boolean isTypeOfLiteral(Cursor in) {
    return in.at("DATE") || in.at("TIMESTAMP") || in.at("TIMESTAMP_NTZ") || in.at(Token.INTERVAL);
  }

  private static Expression name(Cursor in) {
    int start = in.start();
    String first = Names.identifier(in);
    if (!in.at(Token.DOT)) {
      return UnresolvedAttribute.of(Lists.immutable.of(first), in.from(start));
    }
    MutableList<String> parts = Lists.mutable.<String>withInitialCapacity(2).with(first);
    while (in.accept(Token.DOT)) {
      if (in.at(Token.ASTERISK)) {
        return star(in, start, parts.toImmutable());
      }
      parts.add(Names.word(in));
    }
    Limit.CHAIN.check(parts.size(), in.from(start));
    return in.opensArguments(0)
        ? CallParser.function(in, start, parts.toImmutable())
        : UnresolvedAttribute.of(parts.toImmutable(), in.from(start));
  }

  private static Expression star(Cursor in, int start, ImmutableList<String> target) {
    in.expect(Token.ASTERISK);
    ImmutableList<ImmutableList<String>> excepted = Lists.immutable.empty();
    if (in.at(Token.EXCEPT)
        && in.settings().has(Capability.STAR_EXCEPT)
        && in.peek(1) == Token.LEFT_PAREN
        && !Lookahead.opensQuery(in, 1)) {
      in.skip(1);
      excepted = in.parenthesizedList(() -> Names.multipart(in));
    }
    return UnresolvedStar.of(target, excepted, in.from(start));
  }

  private static Expression parenthesized(Cursor in) {
    int start = in.start();
    if (Lookahead.opensQuery(in, 0)) {
      // Spark reads (SELECT a, b) as a row: a column SELECT under the alias a, and b.
      boolean mayBeRow = in.peek(1) != Token.LEFT_PAREN && in.peek(in.afterGroup(2)) == Token.COMMA;
      Expression row = mayBeRow ? in.attempt(() -> row(in)) : null;
      return row != null
          ? row
          : SubqueryExpression.unresolved(
              SubqueryExpression.Kind.SCALAR, QueryParser.parenthesized(in), in.from(start));
    }
    if (opensParameters(in)) {
      return lambda(in, start, Names.parenthesized(in));
    }
    return row(in);
  }

  /** Two or more fields make a row; one is just itself. */
  private static Expression row(Cursor in) {
    int start = in.start();
    in.open();
    Expression first = ExpressionParser.named(in);
    if (!in.at(Token.COMMA) && !(first instanceof UnresolvedAlias || first instanceof MultiAlias)) {
      in.close();
      return first;
    }
    if (!in.accept(Token.COMMA)) {
      throw in.syntaxError("another field, since this one has a name");
    }
    ImmutableList<Expression> rest = in.list(() -> ExpressionParser.named(in));
    in.close();
    return UnresolvedOperator.of(
        Operator.ROW, Nodes.concat(Lists.immutable.of(first), rest), in.from(start));
  }

  private static boolean opensParameters(Cursor in) {
    return in.peek(2) == Token.COMMA && in.peek(Lookahead.afterNames(in, 0)) == Token.ARROW;
  }

  private static Expression lambda(Cursor in, int start, ImmutableList<String> parameters) {
    in.enter();
    in.expect(Token.ARROW);
    Expression body = ExpressionParser.expression(in);
    in.leave();
    return UnresolvedLambda.of(body, parameters, in.from(start));
  }

  private static Expression caseWhen(Cursor in) {
    int start = in.start();
    in.enter();
    in.expect(Token.CASE);
    long before = in.size();
    Expression subject = in.at(Token.WHEN) ? null : ExpressionParser.expression(in);
    long subjectSize = in.size() - before;
    MutableList<Expression> parts = Lists.mutable.empty();
    do {
      in.expect(Token.WHEN);
      in.repeat(parts.isEmpty() ? 0 : subjectSize);
      Expression test = ExpressionParser.expression(in);
      parts.add(
          subject == null
              ? test
              : UnresolvedOperator.of(Operator.EQUAL, subject, test, in.from(start)));
      in.expect(Token.THEN);
      parts.add(ExpressionParser.expression(in));
    } while (in.at(Token.WHEN));
    if (in.accept(Token.ELSE)) {
      parts.add(ExpressionParser.expression(in));
    }
    in.expect(Token.END);
    in.leave();
    return UnresolvedOperator.of(Operator.CASE, parts.toImmutable(), in.from(start));
  }
}
