package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.INCOMPATIBLE_JOIN_TYPES;
import static dev.touchstone.error.Condition.INVALID_LATERAL_JOIN_TYPE;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__LATERAL_WITHOUT_SUBQUERY_OR_TABLE_VALUED_FUNC;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__UNSUPPORTED_FUNC_NAME;
import static dev.touchstone.error.Condition.NOT_ALLOWED_IN_FROM__LATERAL_WITH_PIVOT;
import static dev.touchstone.error.Condition.NOT_ALLOWED_IN_FROM__LATERAL_WITH_UNPIVOT;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__LATERAL_JOIN_USING;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Limit;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.plan.join.LateralJoin;
import dev.touchstone.plan.unresolved.UnresolvedLateralView;
import dev.touchstone.plan.unresolved.UnresolvedUsingJoin;
import dev.touchstone.tree.Origin;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads a FROM clause: its joins and lateral views. */
public final class FromParser {
  private final Cursor in;
  private int joins;

  private FromParser(Cursor in) {
    this.in = in;
  }

  public static Plan fromClause(Cursor in) {
    return new FromParser(in).clause();
  }

  /** One relation with its joins, as it stands in parentheses. */
  static Plan joined(Cursor in) {
    in.accept(Token.LATERAL);
    return new FromParser(in).extensions(RelationParser.relation(in));
  }

  /** One join, whose left side has been read. */
  static Plan joinTo(Cursor in, Plan left) {
    return new FromParser(in).join(left);
  }

  static Plan lateralViews(Cursor in, Plan input) {
    Plan plan = input;
    for (int count = 1; in.at(Token.LATERAL); count++) {
      plan = lateralView(in, plan);
      Limit.JOINS.check(count, plan.origin());
    }
    return plan;
  }

  /** A comma binds as tightly as JOIN: in {@code a, b JOIN c} the condition sees {@code a}. */
  private Plan clause() {
    int start = in.start();
    in.expect(Token.FROM);
    acceptLateral();
    Plan plan = extensions(RelationParser.relation(in));
    while (in.accept(Token.COMMA)) {
      countJoin();
      boolean isLateral = acceptLateral();
      Plan right = rightSide(isLateral);
      if (in.settings().ansi() && in.settings().get(SqlConf.RELATION_PRECEDENCE)) {
        right = extensions(right);
      }
      plan =
          extensions(
              join(plan, right, isLateral, JoinType.INNER, Optional.empty(), in.from(start)));
    }
    plan = lateralViews(in, plan);
    if (in.at(Token.PIVOT) || in.at(Token.UNPIVOT)) {
      Condition condition =
          in.at(Token.PIVOT)
              ? NOT_ALLOWED_IN_FROM__LATERAL_WITH_PIVOT
              : NOT_ALLOWED_IN_FROM__LATERAL_WITH_UNPIVOT;
      plan = PivotParser.pivotOrUnpivot(in, plan);
      in.report(condition, in.from(start));
    }
    return plan;
  }

  private boolean acceptLateral() {
    return (in.peek(1) == Token.LEFT_PAREN || in.peek(1).isName()) && in.accept(Token.LATERAL);
  }

  private void countJoin() {
    if (++joins > Limit.JOINS.most()) {
      throw Limit.JOINS.exceeded(in.here()).raise();
    }
  }

  private Plan extensions(Plan relation) {
    Plan plan = relation;
    while (true) {
      switch (in.peek()) {
        case JOIN, INNER, CROSS, LEFT, RIGHT, FULL, SEMI, ANTI, NATURAL -> plan = join(plan);
        case PIVOT, UNPIVOT -> {
          countJoin();
          plan = PivotParser.pivotOrUnpivot(in, plan);
        }
        default -> {
          if (BinByParser.isHere(in)) {
            countJoin();
            plan = BinByParser.after(plan, in);
          } else if (in.at("ASOF")
              && in.peek(1) == Token.JOIN
              && in.settings().has(Capability.ASOF_JOINS)) {
            plan = join(plan);
          } else {
            return plan;
          }
        }
      }
    }
  }

  private Plan join(Plan left) {
    countJoin();
    int start = in.start();
    boolean isNatural = in.accept(Token.NATURAL);
    JoinType type = joinType();
    if (!isNatural
        && (type == JoinType.INNER || type == JoinType.LEFT_OUTER)
        && in.at("ASOF")
        && in.settings().has(Capability.ASOF_JOINS)) {
      return AsOfParser.join(in, start, left, type);
    }
    in.expect(Token.JOIN);
    boolean isLateral = acceptLateral();
    Plan right = rightSide(isLateral);
    if (isNatural) {
      return naturalJoin(left, right, isLateral, type, in.from(start));
    }
    if (NearestParser.isHere(in)) {
      return NearestParser.join(in, start, left, right, type, isLateral);
    }
    if (in.accept(Token.USING)) {
      ImmutableList<String> keys = Names.parenthesized(in);
      if (isLateral) {
        in.report(UNSUPPORTED_FEATURE__LATERAL_JOIN_USING, in.from(start));
      }
      return UnresolvedUsingJoin.of(left, right, type, keys, in.from(start));
    }
    Optional<Expression> condition =
        in.accept(Token.ON) ? Optional.of(ExpressionParser.expression(in)) : Optional.empty();
    return join(left, right, isLateral, type, condition, in.from(start));
  }

  private Plan naturalJoin(Plan left, Plan right, boolean isLateral, JoinType type, Origin origin) {
    if (isLateral || type == JoinType.CROSS) {
      in.report(
          INCOMPATIBLE_JOIN_TYPES,
          origin,
          isLateral ? "LATERAL" : "NATURAL",
          isLateral ? "NATURAL" : "CROSS");
    }
    return UnresolvedUsingJoin.of(left, right, type, Lists.immutable.empty(), origin);
  }

  private Plan join(
      Plan left,
      Plan right,
      boolean isLateral,
      JoinType type,
      Optional<Expression> condition,
      Origin origin) {
    if (!isLateral) {
      return Join.of(left, right, type, condition, origin);
    }
    if (type != JoinType.INNER && type != JoinType.CROSS && type != JoinType.LEFT_OUTER) {
      in.report(INVALID_LATERAL_JOIN_TYPE, origin, type.name().replace('_', ' '));
    }
    Expression subquery =
        SubqueryExpression.unresolved(SubqueryExpression.Kind.LATERAL, right, origin);
    return LateralJoin.of(left, subquery, type, condition, origin);
  }

  private Plan rightSide(boolean isLateral) {
    int start = in.start();
    boolean isAllowed =
        !isLateral || Lookahead.opensQuery(in, 0) || RelationParser.startsFunction(in);
    Plan right = RelationParser.relation(in);
    if (!isAllowed) {
      in.report(INVALID_SQL_SYNTAX__LATERAL_WITHOUT_SUBQUERY_OR_TABLE_VALUED_FUNC, in.from(start));
    }
    return right;
  }

  private JoinType joinType() {
    if (in.accept(Token.CROSS)) {
      return JoinType.CROSS;
    }
    boolean isLeft = in.accept(Token.LEFT);
    if (in.at(Token.SEMI) || in.at(Token.ANTI)) {
      return in.next() == Token.SEMI ? JoinType.LEFT_SEMI : JoinType.LEFT_ANTI;
    }
    JoinType type = JoinType.LEFT_OUTER;
    if (!isLeft) {
      if (!in.at(Token.RIGHT) && !in.at(Token.FULL)) {
        in.accept(Token.INNER);
        return JoinType.INNER;
      }
      type = in.next() == Token.RIGHT ? JoinType.RIGHT_OUTER : JoinType.FULL_OUTER;
    }
    in.accept(Token.OUTER);
    return type;
  }

  private static Plan lateralView(Cursor in, Plan input) {
    int start = in.start();
    in.expect("LATERAL", "VIEW");
    boolean isOuter = in.accept(Token.OUTER);
    int nameStart = in.start();
    ImmutableList<String> name = Names.multipart(in);
    Origin written = in.from(nameStart);
    ImmutableList<Expression> arguments = in.arguments(() -> ExpressionParser.expression(in));
    String qualifier = Names.identifier(in);
    ImmutableList<String> columns = Lists.immutable.empty();
    if (in.accept(Token.AS) || (in.peek().isName() && !Lookahead.startsClause(in))) {
      columns = in.list(() -> Names.identifier(in));
    }
    Origin origin = in.from(start);
    if (name.size() > 2) {
      in.report(INVALID_SQL_SYNTAX__UNSUPPORTED_FUNC_NAME, written, Quote.id(name));
    }
    Expression generator = UnresolvedFunction.of(name, arguments, origin);
    return UnresolvedLateralView.of(
        generator, isOuter, qualifier.toLowerCase(Locale.ROOT), columns, input, origin);
  }
}
