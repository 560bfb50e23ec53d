package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.MULTIPLE_QUERY_RESULT_CLAUSES_WITH_PIPE_OPERATORS;
import static dev.touchstone.error.Condition.NOT_ALLOWED_IN_FROM__UNPIVOT_WITH_PIVOT;
import static dev.touchstone.error.Condition.NOT_ALLOWED_IN_PIPE_OPERATOR_WHERE__WINDOW_CLAUSE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__CLAUSE_WITH_PIPE_OPERATORS;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__PIPE_OPERATOR_AGGREGATE_UNSUPPORTED_CASE;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Limit;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.GroupingSets;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedOrdinal;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.expression.unresolved.UnresolvedWindowExpression;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.pipe.PipeExpression;
import dev.touchstone.plan.pipe.PipeExpression.Clause;
import dev.touchstone.plan.pipe.PipeOperator;
import dev.touchstone.plan.pipe.PipeOrdinal;
import dev.touchstone.plan.pipe.UnresolvedPipeSet;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads one operator of the pipe syntax, such as {@code |> WHERE a > 1}. */
final class PipeParser {
  private final Cursor in;
  private final Plan input;
  private final int start;

  /** Where the query begins. Spark places the faults of most operators there. */
  private final int queryStart;

  private PipeParser(Cursor in, Plan input, int queryStart) {
    this.in = in;
    this.input = input;
    this.start = in.start();
    this.queryStart = queryStart;
  }

  static boolean startsOperator(Cursor in) {
    return in.at(Token.PIPE_OPERATOR)
        ? in.settings().has(Capability.PIPE_SYNTAX)
        : in.at(Token.BAR) && in.settings().get(SqlConf.SINGLE_BAR_PIPES);
  }

  static Plan operator(Cursor in, Plan input, int queryStart) {
    in.skip(1);
    if (!in.settings().get(SqlConf.PIPES)) {
      in.report(_LEGACY_ERROR_TEMP_0035, in.from(queryStart), "The pipe syntax is turned off.");
    }
    return new PipeParser(in, input, queryStart).operator();
  }

  private Plan operator() {
    return switch (in.peek()) {
      case SELECT -> SelectParser.piped(in, input);
      case WHERE -> where();
      case AS -> {
        in.skip(1);
        yield SubqueryAlias.of(Names.declared(in), input, in.from(start));
      }
      case PIVOT, UNPIVOT -> pivot();
      case TABLESAMPLE -> SampleParser.clause(in).apply(input);
      case JOIN, INNER, CROSS, LEFT, RIGHT, FULL, SEMI, ANTI, NATURAL ->
          FromParser.joinTo(in, input);
      case UNION, EXCEPT, MINUS, INTERSECT -> QueryParser.setOperation(in, input, queryStart, true);
      default -> byWord();
    };
  }

  private Plan byWord() {
    if (in.accept("EXTEND")) {
      ImmutableList<Expression> items =
          in.list(() -> item(ExpressionParser.named(in), Clause.EXTEND));
      return Project.of(
          Nodes.concat(star(Lists.immutable.empty()), items), input, in.from(queryStart));
    }
    if (in.accept("DROP")) {
      return Project.of(star(in.list(() -> Names.multipart(in))), input, in.from(queryStart));
    }
    if (in.accept("SET")) {
      return set();
    }
    if (BinByParser.isHere(in)) {
      return BinByParser.after(input, in);
    }
    return in.accept("AGGREGATE") ? aggregate() : organization();
  }

  private ImmutableList<Expression> star(ImmutableList<ImmutableList<String>> excepted) {
    return Lists.immutable.of(
        UnresolvedStar.of(Lists.immutable.empty(), excepted, in.from(queryStart)));
  }

  /** An item of a select list, with its value marked for the check of aggregates. */
  static Expression item(Expression item, Clause clause) {
    UnresolvedAlias alias =
        item instanceof UnresolvedAlias named
            ? named
            : UnresolvedAlias.of(item, UnresolvedAlias.Naming.GENERATED, "", item.origin());
    return alias.withChild(PipeExpression.of(alias.child(), clause, Origin.NONE));
  }

  private Plan where() {
    in.skip(1);
    Expression condition = ExpressionParser.expression(in);
    if (in.at(Token.WINDOW)) {
      UnaryOperator<Plan> unused = WindowParser.clause(in);
      in.report(NOT_ALLOWED_IN_PIPE_OPERATOR_WHERE__WINDOW_CLAUSE, in.from(start));
    }
    return Filter.of(condition, PipeOperator.of(input, in.from(start)), in.from(queryStart));
  }

  private Plan pivot() {
    Token other = in.at(Token.PIVOT) ? Token.UNPIVOT : Token.PIVOT;
    Plan plan = PivotParser.pivotOrUnpivot(in, input);
    if (in.at(other)) {
      plan = PivotParser.pivotOrUnpivot(in, plan);
      in.report(NOT_ALLOWED_IN_FROM__UNPIVOT_WITH_PIVOT, in.from(start));
    }
    return plan;
  }

  private Plan set() {
    Plan plan = input;
    int first = in.start();
    int count = 0;
    do {
      String name = Names.declared(in);
      while (in.accept(Token.DOT)) {
        Names.declared(in);
        in.report(
            _LEGACY_ERROR_TEMP_0035,
            in.from(first),
            "|> SET takes whole columns, by names of one part.");
      }
      in.expect(Token.EQUAL);
      Expression value =
          PipeExpression.of(ExpressionParser.expression(in), Clause.SET, Origin.NONE);
      plan = UnresolvedPipeSet.of(name, value, plan, in.from(queryStart));
      Limit.CHAIN.check(++count, plan.origin());
    } while (in.accept(Token.COMMA));
    return plan;
  }

  /** The keys come first in the result, then the items. */
  private Plan aggregate() {
    boolean hasItems =
        Lookahead.startsExpression(in.peek())
            && !(in.at(Token.GROUP)
                && in.peek(1) == Token.BY
                && Lookahead.startsExpression(in.peek(2)));
    ImmutableList<Expression> items =
        hasItems ? in.list(() -> ExpressionParser.named(in)) : Lists.immutable.empty();
    int groupStart = in.start();
    ImmutableList<Expression> keys = Lists.immutable.empty();
    if (OrganizationParser.acceptBy(in, Token.GROUP)) {
      keys = in.twice(() -> GroupingParser.keys(in, groupStart, this::key));
      refuseInGroups(keys, items, in.from(groupStart));
    } else if (!hasItems) {
      in.report(_LEGACY_ERROR_TEMP_0035, in.from(start), "|> AGGREGATE needs items, or GROUP BY.");
    }
    return Aggregate.of(
        keys.collect(key -> key instanceof UnresolvedAlias alias ? alias.child() : key),
        Nodes.concat(
            keys.collect(
                key -> key instanceof UnresolvedAlias ? key : UnresolvedAlias.unnamed(key)),
            items.collect(item -> item(item, Clause.AGGREGATE))),
        input,
        in.from(keys.isEmpty() ? queryStart : groupStart));
  }

  private Expression key() {
    int first = in.start();
    Expression value = ExpressionParser.expression(in);
    boolean endsKeys =
        (in.at(Token.GROUPING) && in.at(1, "SETS")) || (in.at(Token.WITH) && in.peek(1).isName());
    Expression named = endsKeys ? value : ExpressionParser.alias(in, first, value);
    Expression key = OrganizationParser.ordinal(in, named, SqlConf.GROUP_BY_ORDINAL);
    return key instanceof UnresolvedOrdinal ordinal
        ? PipeOrdinal.of(ordinal.position(), key.origin())
        : key;
  }

  private void refuseInGroups(
      ImmutableList<Expression> keys, ImmutableList<Expression> items, Origin clause) {
    for (GroupingSets sets : keys.selectInstancesOf(GroupingSets.class)) {
      refuse(
          sets.kind() == GroupingSets.Kind.SETS ? "GROUPING SETS" : "GROUP BY " + sets.kind(),
          clause);
    }
    if (keys.size() == 1 && UnresolvedAttribute.is(keys.getOnly(), "ALL")) {
      refuse("GROUP BY ALL", clause);
    }
    Nodes.concat(keys, items).forEach(item -> refuseInItem(item, clause));
  }

  private void refuseInItem(Expression part, Origin clause) {
    if (part instanceof UnresolvedWindowExpression) {
      refuse(
          new Quote(
              "window functions; please update the query to move the window functions to a subsequent |> SELECT operator instead",
              "window functions"),
          clause);
    } else if (part instanceof UnresolvedFunction call
        && call.nameParts().makeString(".").matches("(?i)grouping(_id)?")) {
      refuse(call.nameParts().getOnly().toUpperCase(Locale.ROOT), in.from(start));
    }
    part.children().forEach(child -> refuseInItem(child, clause));
  }

  private void refuse(Object what, Origin origin) {
    in.report(UNSUPPORTED_FEATURE__PIPE_OPERATOR_AGGREGATE_UNSUPPORTED_CASE, origin, what);
  }

  /** ORDER BY and its like, or LIMIT and OFFSET, or nothing at all. */
  private Plan organization() {
    Plan barrier = PipeOperator.of(input, in.here());
    String first = in.text().toUpperCase(Locale.ROOT) + " BY";
    Plan arranged = OrganizationParser.arrangement(in, barrier);
    if (in.at(Token.WINDOW)) {
      arranged = WindowParser.clause(in).apply(arranged);
      in.report(
          UNSUPPORTED_FEATURE__CLAUSE_WITH_PIPE_OPERATORS, in.from(start), "the WINDOW clause");
    }
    if (arranged != barrier && (in.at(Token.LIMIT) || in.at(Token.OFFSET))) {
      in.report(
          MULTIPLE_QUERY_RESULT_CLAUSES_WITH_PIPE_OPERATORS, in.from(start), first, in.peek());
    }
    return OrganizationParser.cuts(in, arranged, start);
  }
}
