package dev.touchstone.parse.query;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.unresolved.UnresolvedPivot;
import dev.touchstone.plan.unresolved.UnresolvedUnpivot;
import dev.touchstone.tree.Origin;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Reads PIVOT and UNPIVOT. */
final class PivotParser {
  private PivotParser() {}

  static Plan pivotOrUnpivot(Cursor in, Plan input) {
    int start = in.start();
    Plan plan = in.next() == Token.PIVOT ? pivot(in, start, input) : unpivot(in, start, input);
    return in.settings().has(Capability.ALIASED_PIVOTS) ? aliased(plan, in, start) : plan;
  }

  /** The plan under the alias that stands here, if one does. */
  static Plan aliased(Plan plan, Cursor in, int start) {
    if (in.accept(Token.AS)
        || (in.peek().isTableAlias() && !Lookahead.startsClause(in) && !BinByParser.isHere(in))) {
      return SubqueryAlias.of(Names.declared(in), plan, in.from(start));
    }
    return plan;
  }

  private static Plan pivot(Cursor in, int start, Plan input) {
    in.open();
    ImmutableList<Expression> aggregates = in.list(() -> aggregate(in));
    in.expect(Token.FOR);
    ImmutableList<String> names =
        in.at(Token.LEFT_PAREN) ? Names.parenthesized(in) : Lists.immutable.of(Names.declared(in));
    in.expect(Token.IN);
    ImmutableList<Expression> values = in.parenthesizedList(() -> ExpressionParser.named(in));
    in.close();
    Origin origin = in.from(start);
    ImmutableList<Expression> columns =
        names.collect(name -> UnresolvedAttribute.of(Lists.immutable.of(name), origin));
    Expression column =
        columns.size() == 1
            ? columns.getFirst()
            : UnresolvedOperator.of(Operator.ROW, columns, origin);
    return UnresolvedPivot.of(aggregates, column, values, input, origin);
  }

  private static Expression aggregate(Cursor in) {
    int start = in.start();
    Expression aggregate = ExpressionParser.expression(in);
    return in.at(Token.FOR) ? aggregate : ExpressionParser.alias(in, start, aggregate);
  }

  private static Plan unpivot(Cursor in, int start, Plan input) {
    boolean includesNulls = !in.accept("EXCLUDE", "NULLS") && in.accept("INCLUDE", "NULLS");
    in.open();
    boolean hasSets = in.at(Token.LEFT_PAREN);
    ImmutableList<String> valueColumns =
        hasSets ? Names.parenthesized(in) : Lists.immutable.of(Names.identifier(in));
    in.expect(Token.FOR);
    String nameColumn = Names.identifier(in);
    in.expect(Token.IN);
    MutableList<ImmutableList<Expression>> values = Lists.mutable.empty();
    MutableList<Optional<String>> aliases = Lists.mutable.empty();
    in.open();
    do {
      values.add(hasSets ? in.parenthesizedList(() -> column(in)) : Lists.immutable.of(column(in)));
      aliases.add(
          in.accept(Token.AS) || in.peek().isName()
              ? Optional.of(Names.declared(in))
              : Optional.empty());
    } while (in.accept(Token.COMMA));
    in.close();
    in.close();
    return UnresolvedUnpivot.of(
        values.toImmutable(),
        aliases.toImmutable(),
        nameColumn,
        valueColumns,
        includesNulls,
        input,
        in.from(start));
  }

  static Expression column(Cursor in) {
    int start = in.start();
    return UnresolvedAttribute.of(Names.multipart(in), in.from(start));
  }
}
