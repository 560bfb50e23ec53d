package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.COLUMN_ALIASES_NOT_ALLOWED;
import static dev.touchstone.error.Condition.MERGE_INSERT_VALUE_COUNT_MISMATCH;
import static dev.touchstone.error.Condition.MERGE_WITHOUT_WHEN;
import static dev.touchstone.error.Condition.NON_LAST_MATCHED_CLAUSE_OMIT_CONDITION;
import static dev.touchstone.error.Condition.NON_LAST_NOT_MATCHED_BY_SOURCE_CLAUSE_OMIT_CONDITION;
import static dev.touchstone.error.Condition.NON_LAST_NOT_MATCHED_BY_TARGET_CLAUSE_OMIT_CONDITION;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.query.RelationParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedSubqueryColumnAliases;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * Reads DELETE, UPDATE and MERGE. Spark's own tables serve none of them, so all that is kept is
 * queries that test their names and conditions.
 */
final class ModifyParser {
  /** The kinds of WHEN clause, in the order in which they must stand. */
  private enum Match {
    MATCHED,
    NOT_MATCHED_BY_TARGET,
    NOT_MATCHED_BY_SOURCE
  }

  private final Cursor in;
  private final MutableList<Plan> probes = Lists.mutable.empty();

  private Optional<RowStatement.Copy> copy = Optional.empty();

  private ModifyParser(Cursor in) {
    this.in = in;
  }

  static Statement parse(Cursor in, UnaryOperator<Plan> withCtes) {
    String verb = in.text().toUpperCase(Locale.ROOT);
    if (in.accept("DELETE")) {
      in.expect("FROM");
    } else if (in.accept("MERGE")) {
      if (in.at(Token.WITH)) {
        throw in.unsupported(Feature.MERGE_SCHEMA_EVOLUTION);
      }
      in.expect("INTO");
    } else {
      in.expect("UPDATE");
    }
    QualifiedName table = Clauses.name(in);
    ModifyParser parser = new ModifyParser(in);
    parser.body(verb, parser.target(table));
    return new RowStatement.Modify(
        table,
        verb,
        parser.probes.collect(withCtes::apply).toImmutable(),
        parser.copy.map(copy -> new RowStatement.Copy(withCtes.apply(copy.source()), copy.star())));
  }

  private Plan target(QualifiedName table) {
    Plan target = UnresolvedRelation.of(table.parts(), table.origin());
    if (in.accept(Token.AS)
        || (in.peek().isTableAlias()
            && !in.at("SET")
            && !in.at(Token.WHERE)
            && !RelationParser.startsOptions(in))) {
      target = SubqueryAlias.of(Names.identifier(in), target, table.origin());
      if (in.at(Token.LEFT_PAREN)) {
        refuseColumnAliases(in.here());
        Names.parenthesized(in);
      }
    }
    if (RelationParser.startsOptions(in)) {
      throw in.unsupported(Feature.TABLE_OPTIONS);
    }
    return target;
  }

  private void refuseColumnAliases(Origin origin) {
    in.report(
        COLUMN_ALIASES_NOT_ALLOWED,
        origin,
        Clauses.statement(in).written().split("\\W", 2)[0].toUpperCase(Locale.ROOT));
  }

  /** The source of a MERGE is a table or a query, and no other kind of relation. */
  private Plan source() {
    int mark = in.mark();
    boolean isQuery = QueryParser.opensQuery(in);
    boolean isName = in.peek().isName();
    Plan source = RelationParser.relation(in);
    Plan unaliased = source instanceof SubqueryAlias alias ? alias.child() : source;
    if (unaliased instanceof UnresolvedSubqueryColumnAliases) {
      refuseColumnAliases(source.origin());
    } else if (!isQuery && !(isName && unaliased instanceof UnresolvedRelation)) {
      in.reset(mark);
      throw in.syntaxError("a table, or a query in parentheses");
    }
    return source;
  }

  private void body(String verb, Plan target) {
    if (verb.equals("MERGE")) {
      merge(target);
      return;
    }
    if (verb.equals("UPDATE")) {
      in.expect("SET");
      assignments(target, target);
    }
    probes.add(in.accept(Token.WHERE) ? filter(target) : target);
  }

  private void merge(Plan target) {
    in.expect(Token.USING);
    Plan source = source();
    in.expect(Token.ON);
    Plan both =
        Join.of(
            target,
            source,
            JoinType.INNER,
            Optional.of(ExpressionParser.expression(in)),
            target.origin());
    probes.add(both);
    if (in.atEnd()) {
      in.report(MERGE_WITHOUT_WHEN, Clauses.statement(in));
    }
    Match last = Match.MATCHED;
    boolean lastTakesAll = false;
    while (in.accept(Token.WHEN)) {
      Match match = match(last);
      if (match == last && lastTakesAll) {
        in.report(
            switch (match) {
              case MATCHED -> NON_LAST_MATCHED_CLAUSE_OMIT_CONDITION;
              case NOT_MATCHED_BY_TARGET -> NON_LAST_NOT_MATCHED_BY_TARGET_CLAUSE_OMIT_CONDITION;
              case NOT_MATCHED_BY_SOURCE -> NON_LAST_NOT_MATCHED_BY_SOURCE_CLAUSE_OMIT_CONDITION;
            },
            Clauses.statement(in));
      }
      last = match;
      lastTakesAll = !in.at(Token.AND);
      switch (match) {
        case MATCHED -> whenTargetRow(target, both, source);
        case NOT_MATCHED_BY_TARGET -> whenNoTargetRow(target, source);
        case NOT_MATCHED_BY_SOURCE -> whenTargetRow(target, target, null);
      }
    }
  }

  private Match match(Match last) {
    if (last == Match.MATCHED && in.accept("MATCHED")) {
      return Match.MATCHED;
    }
    in.expect("NOT", "MATCHED");
    if (last == Match.NOT_MATCHED_BY_SOURCE || (in.at(Token.BY) && in.at(1, "SOURCE"))) {
      in.expect("BY", "SOURCE");
      return Match.NOT_MATCHED_BY_SOURCE;
    }
    in.accept("BY", "TARGET");
    return Match.NOT_MATCHED_BY_TARGET;
  }

  private void whenTargetRow(Plan target, Plan visible, @Nullable Plan source) {
    condition(visible);
    if (in.accept("DELETE")) {
      return;
    }
    in.expect("UPDATE", "SET");
    if (source == null || !acceptStar(source)) {
      assignments(target, visible);
    }
  }

  private void whenNoTargetRow(Plan target, Plan source) {
    condition(source);
    in.expect("INSERT");
    if (acceptStar(source)) {
      return;
    }
    ImmutableList<Expression> columns = in.parenthesizedList(this::column);
    in.expect(Token.VALUES);
    Origin origin = in.here();
    ImmutableList<Expression> values = in.parenthesizedList(this::value);
    if (values.size() != columns.size()) {
      in.report(MERGE_INSERT_VALUE_COUNT_MISMATCH, origin, values.size(), columns.size());
    }
    probe(columns, target);
    probe(values, source);
  }

  private boolean acceptStar(Plan source) {
    if (in.at(Token.ASTERISK) && copy.isEmpty()) {
      copy = Optional.of(new RowStatement.Copy(source, in.here()));
    }
    return in.accept(Token.ASTERISK);
  }

  private void condition(Plan visible) {
    if (in.accept(Token.AND)) {
      probes.add(filter(visible));
    }
    in.expect(Token.THEN);
  }

  private void assignments(Plan target, Plan visible) {
    MutableList<Expression> columns = Lists.mutable.empty();
    MutableList<Expression> values = Lists.mutable.empty();
    do {
      columns.add(column());
      in.expect(Token.EQUAL);
      values.add(value());
    } while (in.accept(Token.COMMA));
    probe(columns, target);
    probe(values, visible);
  }

  private Expression column() {
    QualifiedName name = Clauses.name(in);
    return UnresolvedAttribute.of(name.parts(), name.origin());
  }

  private Expression value() {
    Expression value = ExpressionParser.expression(in);
    if (!UnresolvedAttribute.occursIn(value, "DEFAULT")) {
      return value;
    }
    if (value instanceof UnresolvedAttribute) {
      return Literal.of(null, AtomicType.NULL);
    }
    throw Fault.unsupported(Feature.DEFAULT_IN_EXPRESSION, value.origin()).raise();
  }

  private Plan filter(Plan visible) {
    Origin origin = in.here();
    return Filter.of(ExpressionParser.expression(in), visible, origin);
  }

  private void probe(ListIterable<Expression> expressions, Plan visible) {
    probes.add(
        Project.of(
            expressions.collect(UnresolvedAlias::unnamed).toList().toImmutable(),
            visible,
            visible.origin()));
  }
}
