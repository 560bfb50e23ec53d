package dev.touchstone.parse.query;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Gaps;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.UnknownType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** What stands for each kind of clause, where a syntax error keeps it from being read. */
final class Unread {
  private Unread() {}

  /** Reads a clause that is one expression. */
  static Expression expression(Cursor in) {
    return in.clause(() -> ExpressionParser.expression(in), UnknownValue::unread);
  }

  static ImmutableList<Expression> keys(Origin origin) {
    return Lists.immutable.of(UnknownValue.unread(origin));
  }

  static ImmutableList<Expression> selectList(Origin origin) {
    return Lists.immutable.of(UnresolvedAlias.unnamed(UnknownValue.columns(origin)));
  }

  static Plan relation(Origin origin) {
    return Project.of(selectList(origin), OneRowRelation.of(origin), origin);
  }

  /** Reads a name or a literal that holds a variable without a value, if one stands here. */
  static @Nullable Expression value(Cursor in) {
    int start = in.start();
    if (in.at(Token.STRING) && Gaps.hasHole(in, 0)) {
      return UnknownValue.named(Strings.read(in), in.from(start));
    }
    if (Gaps.hasHole(in, 0) && in.peek(1) != Token.DOT && in.peek(1) != Token.LEFT_PAREN) {
      UnknownType type = Gaps.isHole(in, 0) ? UnknownType.COLUMNS : UnknownType.VALUE;
      return UnknownValue.of(
          Names.identifier(in), type, Lists.immutable.empty(), false, in.from(start));
    }
    int sign = in.peek(1) == Token.MINUS_SIGN && in.at(Token.INTERVAL) ? 1 : 0;
    if (!PrimaryParser.isTypeOfLiteral(in) || Gaps.literalLength(in, 1 + sign) == 0) {
      return null;
    }
    in.skip(1 + sign + Gaps.literalLength(in, 1 + sign));
    IntervalParser.skipUnits(in);
    return UnknownValue.named(in.from(start).written(), in.from(start));
  }
}
