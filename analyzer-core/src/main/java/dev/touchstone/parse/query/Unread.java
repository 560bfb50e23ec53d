package dev.touchstone.parse.query;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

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
}
