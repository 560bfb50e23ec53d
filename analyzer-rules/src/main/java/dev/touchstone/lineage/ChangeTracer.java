package dev.touchstone.lineage;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.write.Assignment;
import dev.touchstone.plan.write.MergeAction;
import dev.touchstone.plan.write.MergeIntoTable;
import dev.touchstone.plan.write.RowLevelCommand;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.tree.Nodes;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.collections.api.list.ImmutableList;

/** Traces UPDATE, DELETE and MERGE: what each column is given, and what picks the rows. */
final class ChangeTracer {
  /** The columns that are assigned, in the table's order. */
  record Change(ImmutableList<String> names, Tracer.Traced traced) {}

  private final Tracer tracer;
  private final Map<Integer, Flow> assigned = new HashMap<>();

  ChangeTracer(Tracer tracer) {
    this.tracer = tracer;
  }

  Change trace(Plan statement) {
    if (statement instanceof WithCte with) {
      tracer.define(with);
    }
    RowLevelCommand command = (RowLevelCommand) Targets.command(statement);
    Flow rows =
        command instanceof MergeIntoTable merge
            ? tracer.join(merge.left(), merge.right(), merge.condition())
            : tracer.steered(
                tracer.trace(command.target()), Nodes.listOf(command.condition()), Role.FILTER);
    // A clause gets the rows that the earlier ones of its kind have left.
    Map<MergeAction.Match, Flow> choices = new EnumMap<>(MergeAction.Match.class);
    for (MergeAction action : command.actions()) {
      Flow choice =
          tracer.steered(
              choices.getOrDefault(action.match(), new Flow()),
              Nodes.listOf(action.condition()),
              Role.CONDITIONAL);
      choices.put(action.match(), choice);
      rows.from(choice, Role.FILTER);
      for (Assignment assignment : action.soundAssignments()) {
        assign(assignment, choice);
      }
    }
    ImmutableList<Attribute> columns =
        command.columns().select(column -> assigned.containsKey(column.id()));
    return new Change(
        columns.collect(Attribute::name),
        new Tracer.Traced(columns.collect(column -> assigned.get(column.id())), rows));
  }

  private void assign(Assignment assignment, Flow choice) {
    assigned
        .computeIfAbsent(assignment.column().id(), unused -> new Flow())
        .from(
            tracer.flow(assignment.value()),
            assignment.path().size() == 1 ? Role.IDENTITY : Role.TRANSFORMATION)
        .from(choice, Role.CONDITIONAL);
  }
}
