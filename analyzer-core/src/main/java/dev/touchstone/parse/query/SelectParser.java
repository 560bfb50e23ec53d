package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.MISSING_WINDOW_SPECIFICATION;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Limit;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.MultiAlias;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.expression.unresolved.WindowSpecReference;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Distinct;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.InSubquery;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.pipe.PipeExpression;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.plan.unresolved.UnresolvedHint;
import dev.touchstone.plan.unresolved.UnresolvedQualify;
import dev.touchstone.plan.unresolved.WithWindowDefinition;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Reads one SELECT, from its hints to its WINDOW clause. */
final class SelectParser {

  private record Hint(String name, ImmutableList<Expression> parameters, Origin origin) {}

  private SelectParser() {}

  /** Reads a SELECT over the FROM clause that stood before it, or else over its own. */
  static Plan select(Cursor in, @Nullable Plan from) {
    int start = in.start();
    if (TransformParser.isHere(in)) {
      TransformParser.Transform transform = TransformParser.read(in);
      return transform.script().apply(clauses(in, start, from, transform.items(), false));
    }
    in.expect(Token.SELECT);
    ImmutableList<Hint> hints = hints(in);
    boolean isDistinct = ExpressionParser.isDistinct(in);
    ImmutableList<Expression> items =
        in.clause(() -> in.list(() -> item(in, from != null)), Unread::selectList);
    return hinted(hints, clauses(in, start, from, items, isDistinct));
  }

  /** Reads all that follows the select list. */
  private static Plan clauses(
      Cursor in,
      int start,
      @Nullable Plan from,
      ImmutableList<Expression> items,
      boolean isDistinct) {
    Plan plan = from != null ? from : input(in, start, items);
    plan = FromParser.lateralViews(in, plan);
    if (in.accept(Token.WHERE)) {
      plan = Filter.of(Unread.expression(in), plan, in.from(start));
    }
    plan = aggregation(in, start, items, plan);
    UnaryOperator<Plan> windows =
        in.at(Token.WINDOW) ? WindowParser.clause(in) : UnaryOperator.identity();
    if (in.accept(Token.QUALIFY)) {
      plan = UnresolvedQualify.of(condition(in, start), plan, in.from(start));
    }
    return windows.apply(isDistinct ? Distinct.of(plan, in.from(start)) : plan);
  }

  /** Reads the SELECT of the pipe syntax, which has no clauses but GROUP BY and WINDOW. */
  static Plan piped(Cursor in, Plan input) {
    int start = in.start();
    in.expect(Token.SELECT);
    ImmutableList<Hint> hints = hints(in);
    boolean isDistinct = ExpressionParser.isDistinct(in);
    ImmutableList<Expression> items = in.list(() -> item(in, false));
    int groupStart = in.start();
    Plan plan;
    if (in.settings().has(Capability.PIPE_SELECT_AGGREGATES)
        && OrganizationParser.acceptBy(in, Token.GROUP)) {
      plan = Aggregate.of(GroupingParser.keys(in, groupStart), items, input, in.from(groupStart));
    } else {
      plan =
          Project.of(
              items.collect(
                  item ->
                      item instanceof UnresolvedAlias
                          ? PipeParser.item(item, PipeExpression.Clause.SELECT)
                          : item),
              input,
              in.from(start));
    }
    if (in.at(Token.WINDOW)) {
      plan = withOwnWindows((WithWindowDefinition) WindowParser.clause(in).apply(plan));
      // No later WINDOW clause is asked for the names that this one lacks.
      plan.expressions()
          .flatCollect(item -> item.find(Trait.UNRESOLVED, WindowSpecReference.class))
          .forEach(
              name ->
                  in.report(
                      Fault.resolution(MISSING_WINDOW_SPECIFICATION, name.origin(), name.name())));
    }
    return hinted(hints, isDistinct ? Distinct.of(plan, in.from(start)) : plan);
  }

  /** Unlike a plain query's, these windows do not reach into the operators below. */
  private static Plan withOwnWindows(WithWindowDefinition clause) {
    UnaryOperator<Expression> define =
        part ->
            part instanceof WindowSpecReference reference
                    && clause.names().contains(reference.name())
                ? clause.definitions().get(clause.names().indexOf(reference.name()))
                : part;
    return clause.child().mapExpressions(item -> item.replace(Trait.UNRESOLVED, define));
  }

  private static Plan hinted(ImmutableList<Hint> hints, Plan select) {
    Plan plan = select;
    for (int i = hints.size() - 1; i >= 0; i--) {
      Hint hint = hints.get(i);
      plan = UnresolvedHint.of(hint.name(), hint.parameters(), plan, hint.origin());
    }
    return plan;
  }

  private static Expression item(Cursor in, boolean followsFrom) {
    int start = in.start();
    Expression written = ExpressionParser.named(in);
    Expression item =
        in.settings().get(SqlConf.REGEX_COLUMNS)
            ? written.replace(Trait.UNRESOLVED, SelectParser::asPattern)
            : written;
    if (item instanceof UnresolvedAlias || item instanceof MultiAlias) {
      return item;
    }
    if (in.mayEndEarly()
        && Lookahead.isSetWord(in.peek())
        && in.peek(1) == Token.SELECT
        && endsText(in)) {
      Expression last = UnresolvedAlias.named(item, Names.identifier(in), in.from(start));
      while (!in.at(Token.END_OF_INPUT)) {
        in.skip(1);
      }
      return last;
    }
    if (Lookahead.isSetWordAlias(in, followsFrom)) {
      return UnresolvedAlias.named(item, Names.identifier(in), in.from(start));
    }
    return item instanceof UnresolvedStar ? item : UnresolvedAlias.unnamed(item);
  }

  /** Inside parentheses the text cannot end. */
  private static boolean endsText(Cursor in) {
    int ahead = 0;
    while (in.peek(ahead) != Token.END_OF_INPUT && in.peek(ahead) != Token.RIGHT_PAREN) {
      ahead = in.afterGroup(ahead);
    }
    return in.peek(ahead) == Token.END_OF_INPUT;
  }

  /** A name in backticks is a pattern if it could not be written without them. */
  private static Expression asPattern(Expression part) {
    return part instanceof UnresolvedAttribute name
            && name.origin().written().endsWith("`")
            && name.nameParts()
                .getLast()
                .chars()
                .anyMatch(c -> !Character.isLetterOrDigit(c) && c != '_')
        ? UnresolvedStar.matching(name.nameParts(), name.origin())
        : part;
  }

  private static Plan input(Cursor in, int start, ImmutableList<Expression> items) {
    if (in.at(Token.FROM)) {
      return in.clause(() -> FromParser.fromClause(in), Unread::relation);
    }
    // A select list that could not be read may hold a misspelt FROM.
    return items.getFirst().has(Trait.UNKNOWN) && !items.getFirst().has(Trait.SUBQUERY)
        ? Unread.relation(in.from(start))
        : OneRowRelation.of(in.from(start));
  }

  private static Plan aggregation(
      Cursor in, int start, ImmutableList<Expression> items, Plan input) {
    int groupStart = in.start();
    Plan plan;
    if (in.at(Token.GROUP)) {
      ImmutableList<Expression> keys = in.clause(() -> groupBy(in), Unread::keys);
      plan = Aggregate.of(keys, items, input, in.from(groupStart));
    } else if (in.at(Token.HAVING) && in.settings().get(SqlConf.HAVING_AS_WHERE)) {
      Plan project = Project.of(items, input, in.from(start));
      return Filter.of(having(in, start), project, in.from(start));
    } else if (in.at(Token.HAVING)) {
      plan = Aggregate.of(Lists.immutable.empty(), items, input, in.from(start));
    } else {
      return Project.of(items, input, in.from(start));
    }
    return in.at(Token.HAVING)
        ? UnresolvedHaving.of(having(in, start), plan, in.from(start))
        : plan;
  }

  private static ImmutableList<Expression> groupBy(Cursor in) {
    int start = in.start();
    in.expect(Token.GROUP);
    in.expect(Token.BY);
    return GroupingParser.keys(in, start);
  }

  private static Expression having(Cursor in, int start) {
    in.expect(Token.HAVING);
    return condition(in, start);
  }

  private static Expression condition(Cursor in, int start) {
    Expression condition = Unread.expression(in);
    return isPredicate(condition)
        ? condition
        : UnresolvedCast.of(condition, AtomicType.BOOLEAN, false, in.from(start));
  }

  /** Spark casts every other condition of HAVING or QUALIFY to boolean, even BETWEEN. */
  private static boolean isPredicate(Expression condition) {
    if (condition instanceof UnresolvedOperator call) {
      return switch (call.operator()) {
        case OR,
            AND,
            NOT,
            EQUAL,
            NULL_SAFE_EQUAL,
            LESS,
            LESS_OR_EQUAL,
            GREATER,
            GREATER_OR_EQUAL,
            IS_NULL,
            IS_NOT_NULL,
            IS_UNKNOWN,
            IS_NOT_UNKNOWN,
            IN,
            LIKE,
            RLIKE,
            LIKE_ALL,
            LIKE_ANY,
            NOT_LIKE_ALL,
            NOT_LIKE_ANY ->
            true;
        default -> false;
      };
    }
    return condition instanceof InSubquery
        || (condition instanceof SubqueryExpression subquery
            && subquery.kind() == SubqueryExpression.Kind.EXISTS);
  }

  private static ImmutableList<Hint> hints(Cursor in) {
    if (!in.at(Token.HINT_START)) {
      return Lists.immutable.empty();
    }
    MutableList<Hint> hints = Lists.mutable.empty();
    while (in.accept(Token.HINT_START)) {
      do {
        hints.add(hint(in));
      } while (in.accept(Token.COMMA) || in.peek().isName());
      in.expect(Token.HINT_END);
    }
    Limit.CHAIN.check(hints.size(), in.here());
    return hints.toImmutable();
  }

  private static Hint hint(Cursor in) {
    int start = in.start();
    String name = Names.word(in);
    ImmutableList<Expression> parameters =
        in.at(Token.LEFT_PAREN)
            ? in.parenthesizedList(() -> PrimaryParser.primary(in))
            : Lists.immutable.empty();
    return new Hint(name, parameters, in.from(start));
  }
}
