package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.COLUMN_ALIASES_NOT_ALLOWED;
import static dev.touchstone.error.Condition.MERGE_INSERT_VALUE_COUNT_MISMATCH;
import static dev.touchstone.error.Condition.MERGE_WITHOUT_WHEN;
import static dev.touchstone.error.Condition.NON_LAST_MATCHED_CLAUSE_OMIT_CONDITION;
import static dev.touchstone.error.Condition.NON_LAST_NOT_MATCHED_BY_SOURCE_CLAUSE_OMIT_CONDITION;
import static dev.touchstone.error.Condition.NON_LAST_NOT_MATCHED_BY_TARGET_CLAUSE_OMIT_CONDITION;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedDefault;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.query.RelationParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.unresolved.RelationTimeTravel;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedSubqueryColumnAliases;
import dev.touchstone.plan.write.Assignment;
import dev.touchstone.plan.write.DeleteFromTable;
import dev.touchstone.plan.write.MergeAction;
import dev.touchstone.plan.write.MergeAction.Kind;
import dev.touchstone.plan.write.MergeAction.Match;
import dev.touchstone.plan.write.MergeIntoTable;
import dev.touchstone.plan.write.UpdateTable;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.tree.Origin;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Reads DELETE, UPDATE and MERGE. */
final class ModifyParser {
  private final Cursor in;
  private final Origin origin;

  private ModifyParser(Cursor in) {
    this.in = in;
    this.origin = Clauses.statement(in);
  }

  static Plan parse(Cursor in) {
    return new ModifyParser(in).statement();
  }

  private Plan statement() {
    if (in.accept("DELETE")) {
      in.expect("FROM");
      return DeleteFromTable.of(target(), conditionAfter(Token.WHERE), origin);
    }
    if (in.accept("MERGE")) {
      return merge();
    }
    in.expect("UPDATE");
    Plan target = target();
    in.expect("SET");
    return UpdateTable.of(target, assignments(), conditionAfter(Token.WHERE), origin);
  }

  private Plan target() {
    QualifiedName table = Clauses.name(in);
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

  private void refuseColumnAliases(Origin place) {
    in.report(
        COLUMN_ALIASES_NOT_ALLOWED,
        place,
        origin.written().split("\\W", 2)[0].toUpperCase(Locale.ROOT));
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
    } else if (!isQuery
        && !(isName && (unaliased instanceof UnresolvedRelation || mayTravel(unaliased)))) {
      in.reset(mark);
      throw in.syntaxError("a table, or a query in parentheses");
    }
    return source;
  }

  /** Platforms document an earlier version as a source, which Spark's grammar lacks. */
  private boolean mayTravel(Plan source) {
    return source instanceof RelationTimeTravel && !Grammar.of(in).isEmpty();
  }

  private Plan merge() {
    boolean evolvesSchema =
        Grammar.allows(Capability.MERGE_SCHEMA_EVOLUTION, in) && in.accept(Token.WITH);
    if (evolvesSchema) {
      in.expect("SCHEMA", "EVOLUTION");
    }
    in.expect("INTO");
    Plan target = target();
    in.expect(Token.USING);
    Plan source = source();
    in.expect(Token.ON);
    Expression condition = ExpressionParser.expression(in);
    return MergeIntoTable.of(
        target, source, condition, clauses(), evolvesSchema, Lists.immutable.empty(), origin);
  }

  private ImmutableList<Expression> clauses() {
    MutableList<Expression> clauses = Lists.mutable.empty();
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
      clauses.add(action(match));
    }
    return clauses.toImmutable();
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

  private MergeAction action(Match match) {
    Optional<Expression> condition = conditionAfter(Token.AND);
    in.expect(Token.THEN);
    ImmutableList<Expression> none = Lists.immutable.empty();
    Kind kind = match == Match.NOT_MATCHED_BY_TARGET ? Kind.INSERT : Kind.UPDATE;
    if (kind == Kind.INSERT) {
      in.expect("INSERT");
    } else if (in.accept("DELETE")) {
      return MergeAction.of(match, Kind.DELETE, condition, none, false, origin);
    } else {
      in.expect("UPDATE", "SET");
    }
    Origin place = in.here();
    if (match != Match.NOT_MATCHED_BY_SOURCE && in.accept(Token.ASTERISK)) {
      ImmutableList<Expression> excepted = Grammar.clauseAt(Grammar.Place.AFTER_MERGE_STAR, in);
      return MergeAction.of(
          match, kind, condition, excepted == null ? none : excepted, true, place);
    }
    return MergeAction.of(
        match, kind, condition, kind == Kind.INSERT ? values() : assignments(), false, place);
  }

  private ImmutableList<Expression> values() {
    ImmutableList<Expression> columns = in.parenthesizedList(this::column);
    in.expect(Token.VALUES);
    Origin place = in.here();
    ImmutableList<Expression> values = in.parenthesizedList(this::value);
    if (values.size() != columns.size()) {
      in.report(MERGE_INSERT_VALUE_COUNT_MISMATCH, place, values.size(), columns.size());
    }
    return columns
        .take(values.size())
        .collectWithIndex((column, i) -> Assignment.of(column, values.get(i)));
  }

  private ImmutableList<Expression> assignments() {
    MutableList<Expression> assignments = Lists.mutable.empty();
    do {
      Expression column = column();
      in.expect(Token.EQUAL);
      assignments.add(Assignment.of(column, value()));
    } while (in.accept(Token.COMMA));
    return assignments.toImmutable();
  }

  private Expression column() {
    QualifiedName name = Clauses.name(in);
    return UnresolvedAttribute.of(name.parts(), name.origin());
  }

  private Expression value() {
    return UnresolvedDefault.markIn(ExpressionParser.expression(in), Optional::empty);
  }

  private Optional<Expression> conditionAfter(Token keyword) {
    return in.accept(keyword) ? Optional.of(ExpressionParser.expression(in)) : Optional.empty();
  }
}
