package dev.touchstone.command.variable;

import static dev.touchstone.error.Condition.CURSOR_ALREADY_EXISTS;
import static dev.touchstone.error.Condition.CURSOR_ALREADY_OPEN;
import static dev.touchstone.error.Condition.CURSOR_NOT_FOUND;
import static dev.touchstone.error.Condition.CURSOR_NOT_OPEN;
import static dev.touchstone.error.Condition.CURSOR_NO_MORE_ROWS;
import static dev.touchstone.error.Condition.CURSOR_OUTSIDE_SCRIPT;

import dev.touchstone.catalog.Variable;
import dev.touchstone.catalog.VariableScopes;
import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Literal;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.rule.unknown.UnknownColumns;
import dev.touchstone.statement.CursorStatement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructType;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Cursors. Each is kept as a variable of its block, under a name that no statement can spell. Its
 * default is the text of its query. Its value is the array of the rows that are left, NULL while it
 * is closed, and not known in a script that is only checked.
 */
public record CursorCommands(Context context) {
  private static final String PREFIX = "\0";

  public SessionState apply(CursorStatement statement) {
    ImmutableList<String> parts = statement.name().parts();
    Quote name = Quote.id(parts);
    if (!variables().isLocal()) {
      throw Refusals.failure(
          CURSOR_OUTSIDE_SCRIPT,
          statement instanceof CursorStatement.Declare ? name : parts.makeString("."));
    }
    if (statement instanceof CursorStatement.Declare declare) {
      return declare(declare);
    }
    Variable cursor =
        variables()
            .find(
                parts.take(parts.size() - 1).newWith(PREFIX + parts.getLast()), context.settings());
    if (cursor == null) {
      throw Refusals.failure(CURSOR_NOT_FOUND, parts.makeString("."));
    }
    boolean opens = statement instanceof CursorStatement.Open;
    if (cursor.value().filter(rows -> opens == (rows.value() != null)).isPresent()) {
      throw Fault.execution(opens ? CURSOR_ALREADY_OPEN : CURSOR_NOT_OPEN, name).raise();
    }
    if (statement instanceof CursorStatement.Open open) {
      return open(cursor, open);
    }
    return statement instanceof CursorStatement.Fetch fetch
        ? fetch(cursor, fetch)
        : with(cursor.withValue(closed()));
  }

  private SessionState declare(CursorStatement.Declare declare) {
    ImmutableList<String> name =
        variables().qualify(PREFIX + declare.name().parts().getLast(), context.settings());
    if (variables().find(name, context.settings()) != null) {
      throw Refusals.failure(CURSOR_ALREADY_EXISTS, Quote.id(declare.name().parts()));
    }
    return with(
        new Variable(
            name, AtomicType.NULL, Literal.of(declare.query(), AtomicType.STRING), closed()));
  }

  /** A check does not follow the script's course, and so cannot tell what is open. */
  private Optional<Literal> closed() {
    return context.checksScripts()
        ? Optional.empty()
        : Optional.of(Literal.of(null, AtomicType.NULL));
  }

  private SessionState open(Variable cursor, CursorStatement.Open open) {
    String sql = new ImmediateExecution(context).sql(cursor.initial(), open.arguments());
    Plan query =
        context.resolve(context.analyzer().parse(sql, context.state()).queries().getOnly());
    DataType type =
        UnknownColumns.hasUnknownWidth(query)
            ? AtomicType.NULL
            : new ArrayType(query.schema(), false);
    if (context.checksScripts()) {
      return with(new Variable(cursor.name(), type, cursor.initial(), Optional.empty()));
    }
    List<ImmutableList<Literal>> rows = new Scalars(context).rows(query);
    if (rows == null) {
      throw Fault.unsupported(Feature.SCRIPT_ROWS, open.name().origin()).raise();
    }
    Literal values =
        Literal.of(
            rows.stream().map(row -> row.stream().map(Literal::value).toList()).toList(), type);
    return with(new Variable(cursor.name(), type, cursor.initial(), Optional.of(values)));
  }

  private SessionState fetch(Variable cursor, CursorStatement.Fetch fetch) {
    ImmutableList<Variable> targets = new VariableCommands(context).targets(fetch.into());
    if (!(cursor.type() instanceof ArrayType array && array.element() instanceof StructType type)) {
      return context
          .state()
          .with(
              targets.injectInto(
                  variables(),
                  (scopes, target) -> scopes.with(target.withValue(Optional.empty()))));
    }
    List<?> rows = (List<?>) cursor.value().map(Literal::value).orElse(null);
    if (rows != null && rows.isEmpty()) {
      throw Fault.execution(CURSOR_NO_MORE_ROWS, Quote.id(fetch.name().parts())).raise();
    }
    List<?> row =
        rows == null ? Collections.nCopies(type.fields().size(), null) : (List<?>) rows.get(0);
    // One struct takes a whole row.
    ImmutableList<Literal> values =
        targets.size() == 1 && row.size() > 1 && targets.getOnly().type() instanceof StructType
            ? Lists.immutable.of(Literal.of(row, type.asNullable()))
            : type.fields().collectWithIndex((field, i) -> Literal.of(row.get(i), field.type()));
    Plan query =
        Project.of(
            values.collect(value -> Alias.of(value, "value", context.ids().next())),
            OneRowRelation.of(Origin.NONE),
            Origin.NONE);
    SessionState next = new VariableCommands(context).assign(targets, query, fetch.name().origin());
    VariableScopes scopes = next.catalog().variables();
    return next.with(
        rows == null
            ? targets.injectInto(
                scopes, (all, target) -> all.with(target.withValue(Optional.empty())))
            : scopes.with(
                cursor.withValue(
                    Optional.of(Literal.of(rows.subList(1, rows.size()), cursor.type())))));
  }

  private SessionState with(Variable cursor) {
    return context.state().with(variables().with(cursor));
  }

  private VariableScopes variables() {
    return context.catalog().variables();
  }
}
