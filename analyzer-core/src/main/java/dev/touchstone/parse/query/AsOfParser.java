package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.ASOF_JOIN_MATCH_CONDITION_INVALID_OPERATOR;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__ASOF_JOIN;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.join.AsOfJoin;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.plan.unresolved.UnresolvedUsingJoin;
import dev.touchstone.tree.Origin;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads {@code ASOF JOIN r MATCH_CONDITION (a >= b) ON …}. */
final class AsOfParser {
  private static final Set<Operator> ORDERINGS =
      EnumSet.of(
          Operator.LESS, Operator.LESS_OR_EQUAL, Operator.GREATER, Operator.GREATER_OR_EQUAL);

  private AsOfParser() {}

  /** Whether MATCH_CONDITION stands here, or such a join. Without that clause, ASOF is an alias. */
  static boolean isHere(Cursor in) {
    if (!in.at(Token.WORD)
        || !(in.at("MATCH_CONDITION") || in.at("ASOF"))
        || !in.settings().has(Capability.ASOF_JOINS)) {
      return false;
    }
    if (in.at("MATCH_CONDITION")) {
      return in.peek(1) == Token.LEFT_PAREN;
    }
    for (int ahead = 2;
        in.peek(1) == Token.JOIN && !endsOperand(in.peek(ahead));
        ahead = in.afterGroup(ahead)) {
      if (in.at(ahead, "MATCH_CONDITION")) {
        return true;
      }
    }
    return false;
  }

  private static boolean endsOperand(Token token) {
    return token == Token.END_OF_INPUT
        || token == Token.RIGHT_PAREN
        || token == Token.JOIN
        || token == Token.COMMA;
  }

  /** From the word ASOF. */
  static Plan join(Cursor in, int start, Plan left, JoinType type) {
    in.expect("ASOF", "JOIN");
    Plan right = RelationParser.relation(in);
    in.expect("MATCH_CONDITION");
    in.open();
    int first = in.start();
    Expression match = ExpressionParser.expression(in);
    Origin comparison = in.from(first);
    in.close();
    ImmutableList<String> keys =
        in.accept(Token.USING) ? Names.parenthesized(in) : Lists.immutable.empty();
    Optional<Expression> condition =
        keys.isEmpty() && in.accept(Token.ON)
            ? Optional.of(ExpressionParser.expression(in))
            : Optional.empty();
    if (!in.settings().get(SqlConf.ASOF_JOINS)) {
      in.report(
          UNSUPPORTED_FEATURE__ASOF_JOIN, in.from(start), Quote.text(SqlConf.ASOF_JOINS.key()));
    } else if (!(match instanceof UnresolvedOperator call && ORDERINGS.contains(call.operator()))) {
      in.report(
          ASOF_JOIN_MATCH_CONDITION_INVALID_OPERATOR,
          comparison,
          match instanceof UnresolvedOperator call
              ? call.operator().routineName().toUpperCase(Locale.ROOT)
              : comparison.written());
    }
    return keys.isEmpty()
        ? AsOfJoin.of(left, right, type, match, condition, in.from(start))
        : UnresolvedUsingJoin.of(left, right, type, keys, in.from(start))
            .withMatch(Optional.of(match));
  }
}
