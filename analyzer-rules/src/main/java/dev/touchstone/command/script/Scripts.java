package dev.touchstone.command.script;

import static dev.touchstone.error.Condition.INVALID_BOOLEAN_STATEMENT;
import static dev.touchstone.error.Condition.VARIABLE_ALREADY_EXISTS;

import dev.touchstone.catalog.Variable;
import dev.touchstone.catalog.VariableScopes;
import dev.touchstone.command.Applied;
import dev.touchstone.command.Context;
import dev.touchstone.command.Declined;
import dev.touchstone.command.PartlyDone;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.command.variable.Scalars;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Literal;
import dev.touchstone.parse.Parser;
import dev.touchstone.plan.Plan;
import dev.touchstone.statement.Query;
import dev.touchstone.statement.Script;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.VariableStatement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import dev.touchstone.type.UnknownType;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** What running a script and checking it have in common. */
public final class Scripts {
  private Scripts() {}

  /** Runs the script, or checks all of it. */
  public static Applied apply(Script script, Context context) {

    if (context.checksScripts()) {
      return new ScriptCheck(context).check(script);
    }
    try {
      return new ScriptExecution(context).run(script);
    } catch (PartlyDone stopped) {
      Fault fault = stopped.faults().getFirst();
      if (fault.isUnsupported()
          && script.body().statements().allSatisfy(step -> leavesSession(step, context))) {
        throw new Declined(fault, context.state());
      }
      throw stopped;
    }
  }

  /**
   * Whether it only reads, or works on the script's own variables, so that declining it hides
   * nothing.
   */
  private static boolean leavesSession(Script.Simple step, Context context) {
    Statement statement;
    try {
      statement =
          Parser.part(
                  step.text().written(),
                  Script.Syntax.STATEMENT,
                  context.settings(),
                  null,
                  new Scalars(context).folder())
              .result();
    } catch (FaultException e) {
      return false;
    }
    return statement instanceof Query
        || statement instanceof VariableStatement.Declare
        || (statement instanceof VariableStatement.Assign assign
            && assign
                .names()
                .allSatisfy(
                    name ->
                        context.catalog().variables().find(name.parts(), context.settings())
                            == null));
  }

  /**
   * A fault in the text of a part, at its place in the script. One that has no place gets the
   * part's, if asked.
   */
  public static Fault placed(Fault fault, Origin part, boolean needsPlace) {
    Origin own = fault.origin();
    if (own.isKnown() && own.text().equals(part.written())) {
      return fault.at(
          new Origin(part.text(), part.start() + own.start(), part.start() + own.end()));
    }
    return needsPlace ? fault.at(part) : fault;
  }

  static void requireBoolean(Plan condition, Origin text) {
    DataType type = condition.output().getFirst().dataType();
    if (!type.isBoolean() && !(type instanceof UnknownType)) {
      throw Fault.check(INVALID_BOOLEAN_STATEMENT, text, text.written().toUpperCase(Locale.ROOT))
          .raise();
    }
  }

  /** A scope with a variable for each column of a row of FOR. */
  static VariableScopes ofRow(
      Script.For loop, Plan query, @Nullable ImmutableList<Literal> row, SessionState state) {
    VariableScopes scope = state.catalog().variables().enter(loop.row());
    for (int i = 0; i < query.output().size(); i++) {
      Attribute column = query.output().get(i);
      ImmutableList<String> name = scope.qualify(column.name(), state.settings());
      if (scope.find(name, state.settings()) != null) {
        throw Refusals.failure(VARIABLE_ALREADY_EXISTS, Quote.id(name));
      }
      scope =
          scope.with(
              new Variable(
                  name,
                  column.dataType(),
                  Literal.of(null, column.dataType()),
                  row == null ? Optional.empty() : Optional.of(row.get(i))));
    }
    return scope;
  }
}
