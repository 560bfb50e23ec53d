package dev.touchstone.impact;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.command.Effect;
import dev.touchstone.lineage.Lineage;
import dev.touchstone.lineage.Lineages;
import dev.touchstone.lineage.Role;
import dev.touchstone.lineage.SourceColumn;
import dev.touchstone.plan.write.MergeAction;
import dev.touchstone.plan.write.RowLevelCommand;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.report.Problem;
import dev.touchstone.type.StructField;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads the steps of lineage off one statement. Views are sources here, as tables are. */
final class Edges {
  private final ProjectStatement statement;
  private final Traced traced;
  private final List<Edge> edges = new ArrayList<>();
  private final List<Column> columns = new ArrayList<>();

  /** The columns are those that the statement declares or gives, in their order. */
  record Found(List<Edge> edges, List<Column> columns, List<Problem> problems) {}

  private Edges(ProjectStatement statement) {
    this.statement = statement;
    this.traced = Traced.of(statement, new Lineages(false));
  }

  static Found of(ProjectStatement statement) {
    Edges found = new Edges(statement);
    for (Location location : statement.changes()) {
      Dataset dataset = Dataset.of(location.qualified().castToList(), statement);
      Schemas.of(statement.outcome().next().catalog().entry(location))
          .each(field -> found.columns.add(new Column(dataset, field.name())));
    }
    found.traced.lineages().forEach(found::add);
    if (statement.outcome() instanceof Outcome.Accepted command
        && command.effect() instanceof Effect.AlterTable alter) {
      found.addRenaming(alter.before(), alter.after());
    }
    return new Found(found.edges, found.columns, found.traced.problems());
  }

  private void add(Lineage lineage) {
    Dataset target = Dataset.of(lineage.target(), statement);
    List<Column> written =
        lineage.columns().stream().map(column -> new Column(target, column.name())).toList();
    columns.addAll(written);
    List<Column> steered = onlyUpdates() ? written : List.of(Column.rowsOf(target));
    for (int i = 0; i < written.size(); i++) {
      connect(lineage.columns().get(i).sources(), written.get(i));
      if (picksRowsToReplace(written.get(i))) {
        connect(lineage.columns().get(i).sources(), Column.rowsOf(target));
      }
    }
    for (Column column : steered) {
      connect(lineage.rowSources(), column);
      lineage
          .tables()
          .forEach(
              table -> connect(Column.rowsOf(Dataset.of(table, statement)), column, List.of()));
    }
  }

  /** The conditions of such a statement bear on what it assigns, and on nothing else. */
  private boolean onlyUpdates() {
    return statement.plans().stream()
        .map(Targets::command)
        .anyMatch(
            plan ->
                plan instanceof RowLevelCommand command
                    && command
                        .actions()
                        .allSatisfy(action -> action.kind() == MergeAction.Kind.UPDATE));
  }

  /** An overwrite of some partitions removes those that its new rows fall into. */
  private boolean picksRowsToReplace(Column column) {
    return statement.outcome() instanceof Outcome.Accepted command
        && command.effect() instanceof Effect.Insert insert
        && insert.removal().extent() != Effect.Extent.NOTHING
        && insert.removal().extent() != Effect.Extent.EVERYTHING
        && insert.table().partitionColumns().anySatisfy(column.name()::equalsIgnoreCase);
  }

  private void addRenaming(Table before, Table after) {
    Dataset old = Dataset.of(before.name().castToList(), statement);
    Dataset now = Dataset.of(after.name().castToList(), statement);
    ImmutableList<String> oldNames = before.schema().fields().collect(StructField::name);
    ImmutableList<String> newNames = after.schema().fields().collect(StructField::name);
    connect(Column.rowsOf(old), Column.rowsOf(now), List.of());
    for (int i = 0; i < oldNames.size() && oldNames.size() == newNames.size(); i++) {
      String name = newNames.contains(oldNames.get(i)) ? oldNames.get(i) : newNames.get(i);
      connect(new Column(old, oldNames.get(i)), new Column(now, name), List.of(Role.IDENTITY));
    }
  }

  private void connect(List<SourceColumn> sources, Column target) {
    sources.forEach(
        source ->
            connect(
                new Column(Dataset.of(source.table(), statement), source.column()),
                target,
                source.roles()));
  }

  private void connect(Column source, Column target, List<Role> roles) {
    if (!source.equals(target)) {
      edges.add(
          new Edge(
              source,
              target,
              roles,
              traced.statement().source(),
              traced.statement().line(),
              traced.isPartial()));
    }
  }
}
