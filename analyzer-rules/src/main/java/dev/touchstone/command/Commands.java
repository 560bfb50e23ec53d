package dev.touchstone.command;

import dev.touchstone.command.routine.FunctionCommands;
import dev.touchstone.command.script.Scripts;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.command.session.SettingCommands;
import dev.touchstone.command.table.ColumnCommands;
import dev.touchstone.command.table.TableChanges;
import dev.touchstone.command.table.TableCommands;
import dev.touchstone.command.variable.CursorCommands;
import dev.touchstone.command.variable.ImmediateExecution;
import dev.touchstone.command.variable.VariableCommands;
import dev.touchstone.command.view.ViewCommands;
import dev.touchstone.command.write.PartitionCommands;
import dev.touchstone.command.write.RowCommands;
import dev.touchstone.command.write.TrialWrites;
import dev.touchstone.command.write.WriteCommands;
import dev.touchstone.error.FaultException;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.CursorStatement;
import dev.touchstone.statement.DatabaseStatement;
import dev.touchstone.statement.ExecuteImmediate;
import dev.touchstone.statement.FunctionStatement;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.PartitionStatement;
import dev.touchstone.statement.Query;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.statement.Script;
import dev.touchstone.statement.SettingStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableChange;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.statement.VariableStatement;
import dev.touchstone.statement.ViewStatement;
import java.util.Optional;

/** Carries out one command, or throws what Spark would. */
public final class Commands {
  private Commands() {}

  /**
   * Checks the command against the state, and gives the next state.
   *
   * @throws FaultException or {@link Rejection} if the command is rejected or declined
   */
  public static Applied apply(Statement statement, SessionState state, QueryAnalyzer analyzer) {
    Context context = new Context(state, analyzer);
    if (statement instanceof Query query) {
      return new Applied(Effect.NONE, state, Optional.of(context.resolve(query.plan())));
    }
    if (statement instanceof CursorStatement cursor) {
      return Applied.withoutEffect(new CursorCommands(context).apply(cursor));
    }
    if (statement instanceof VariableStatement variable) {
      return Applied.withoutEffect(new VariableCommands(context).apply(variable));
    }
    if (statement instanceof Script script) {
      return Scripts.apply(script, context);
    }
    if (statement instanceof ExecuteImmediate execute) {
      return new ImmediateExecution(context).apply(execute);
    }
    if (statement instanceof Command command) {
      return command.apply(context);
    }
    if (statement instanceof TableChange change) {
      return new TableChanges(context).apply(change);
    }
    if (statement instanceof PartitionStatement partitions) {
      return new PartitionCommands(context).apply(partitions);
    }
    if (statement instanceof TableStatement table) {
      return apply(table, context);
    }
    if (statement instanceof ViewStatement view) {
      return new ViewCommands(context).apply(view);
    }
    if (statement instanceof ColumnStatement column) {
      return new ColumnCommands(context, column.table()).apply(column);
    }
    if (statement instanceof RowStatement.Write write) {
      return new TrialWrites(context).check(new WriteCommands(context).apply(write));
    }
    if (statement instanceof RowStatement rows) {
      return new RowCommands(context).apply(rows);
    }
    if (statement instanceof DatabaseStatement database) {
      return new DatabaseCommands(state).apply(database);
    }
    if (statement instanceof SettingStatement setting) {
      new VariableCommands(context).refuseAsSetting(setting);
      return Applied.withoutEffect(SettingCommands.apply(setting, state));
    }
    if (statement instanceof FunctionStatement function) {
      return Applied.withoutEffect(state.with(new FunctionCommands(context).apply(function)));
    }
    Inspections.check((Inspection) statement, context);
    return Applied.withoutEffect(state);
  }

  private static Applied apply(TableStatement statement, Context context) {
    if (statement instanceof TableStatement.Create create) {
      return new TrialWrites(context).check(new TableCommands(context).create(create));
    }
    if (statement instanceof TableStatement.CreateLike like) {
      return new TableCommands(context).createLike(like);
    }
    RelationCommands relations = new RelationCommands(context);
    return statement instanceof TableStatement.Drop drop
        ? relations.drop(drop)
        : relations.rename((TableStatement.Rename) statement);
  }
}
