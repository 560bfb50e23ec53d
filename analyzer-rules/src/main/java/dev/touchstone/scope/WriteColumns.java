package dev.touchstone.scope;

import dev.touchstone.config.Settings;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.write.AssignmentKey;
import dev.touchstone.plan.write.InsertIntoStatement;
import dev.touchstone.plan.write.MergeAction;
import dev.touchstone.plan.write.MergeIntoTable;
import dev.touchstone.plan.write.RowLevelCommand;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/**
 * The columns in UPDATE, DELETE, MERGE and REPLACE WHERE. The left side of an assignment sees the
 * target, and a WHEN clause sees the sides that have a row.
 */
public final class WriteColumns extends Columns {
  private final Plan command;

  private WriteColumns(Plan command, Input input, Settings settings) {
    super(input, null, settings);
    this.command = command;
  }

  /** Null while a MERGE does not know which columns it assigns. */
  static @Nullable Columns ofWrite(Plan command, Settings settings) {
    if (command instanceof InsertIntoStatement insert) {
      return of(insert.left(), settings);
    }
    return command instanceof MergeIntoTable merge && merge.awaitsColumns()
        ? null
        : new WriteColumns(command, Input.into(command, settings), settings);
  }

  /** The columns of one side alone. */
  public static Columns of(Plan side, Settings settings) {
    return new Columns(Input.from(side, settings), null, settings);
  }

  public RowLevelCommand command() {
    return (RowLevelCommand) command;
  }

  /** The columns that the parts of an expression see. */
  Columns inside(Expression parent) {
    if (parent instanceof AssignmentKey) {
      return new Columns(
          new Input(command().columns(), Lists.immutable.empty(), settings), null, settings);
    }
    if (parent instanceof MergeAction action && action.match() != MergeAction.Match.MATCHED) {
      Plan side =
          command.children().get(action.match() == MergeAction.Match.NOT_MATCHED_BY_SOURCE ? 0 : 1);
      return new WriteColumns(command, Input.from(side, settings), settings);
    }
    return this;
  }
}
