package dev.touchstone.lineage;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.catalog.Table;
import dev.touchstone.command.Effect;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.write.InsertIntoStatement;
import dev.touchstone.plan.write.RowLevelCommand;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Finds the {@link Lineage} of statements.
 *
 * @param opensViews false to have a view as a source, as a table is
 */
public record Lineages(boolean opensViews) {
  /** As {@link Lineage#of}. */
  public List<Lineage> of(Outcome outcome) {
    if (outcome instanceof Outcome.Resolved query) {
      return List.of(of(Lists.immutable.empty(), query.schema(), query.plan()));
    }
    return outcome instanceof Outcome.Accepted command ? of(command.effect()) : List.of();
  }

  /**
   * What a plan with unknown terms shows. Where an INSERT's columns cannot be paired with its
   * table's, they keep the query's names, and all that they come from bears on every column.
   *
   * @param target what the statement defines, if the plan is its query
   */
  public Lineage partial(List<String> target, Plan plan) {
    Plan command = Targets.command(plan);
    Table table =
        Targets.table(
            command instanceof RowLevelCommand change
                ? change.target()
                : command instanceof InsertIntoStatement insert ? insert.left() : plan);
    if (!(command instanceof InsertIntoStatement insert) || table == null) {
      if (!plan.isResolved()) {
        throw Fault.unsupported(Feature.LINEAGE, plan.origin(), plan.nodeName()).raise();
      }
      return command instanceof RowLevelCommand && table != null
          ? of(new Effect.ChangeRows(table, plan)).get(0)
          : of(Lists.immutable.ofAll(target), plan.schema(), plan);
    }
    Plan query =
        plan instanceof WithCte with
            ? WithCte.of(with.definitions(), insert.right(), true, with.origin())
            : insert.right();
    Lineage rows = partial(table.name().castToList(), query);
    if (insert.phase() == InsertIntoStatement.Phase.FITTED) {
      return rows;
    }
    List<SourceColumn> all =
        Stream.concat(
                rows.rowSources().stream(),
                rows.columns().stream().flatMap(column -> column.sources().stream()))
            .distinct()
            .toList();
    return new Lineage(rows.target(), rows.columns(), all, rows.tables());
  }

  private List<Lineage> of(Effect effect) {
    if (effect instanceof Effect.Insert insert) {
      return List.of(of(insert.table().name(), insert.table().schema(), insert.query()));
    }
    if (effect instanceof Effect.CreateTable create) {
      return create
          .query()
          .map(query -> of(create.table().name(), create.table().schema(), query))
          .stream()
          .toList();
    }
    if (effect instanceof Effect.CreateView create) {
      return List.of(of(create.view().name(), create.view().schema(), create.query()));
    }
    if (effect instanceof Effect.ChangeRows change) {
      ChangeTracer.Change traced =
          LargeStack.call(() -> new ChangeTracer(new Tracer(opensViews)).trace(change.plan()));
      return List.of(of(change.table().name(), traced.names(), traced.traced()));
    }
    if (effect instanceof Effect.WriteDirectory write) {
      return List.of(of(Lists.immutable.of(write.path()), write.query().schema(), write.query()));
    }
    if (effect instanceof Effect.Several several) {
      return List.copyOf(several.effects().flatCollect(this::of).castToList());
    }
    return List.of();
  }

  private Lineage of(ImmutableList<String> target, StructType schema, Plan plan) {
    return of(
        target,
        schema.fields().collect(StructField::name),
        LargeStack.call(() -> new Tracer(opensViews).result(plan)));
  }

  private static Lineage of(
      ImmutableList<String> target, ImmutableList<String> names, Tracer.Traced traced) {
    List<Lineage.Column> columns =
        names
            .collectWithIndex(
                (name, i) -> new Lineage.Column(name, Flow.sources(traced.columns().get(i))))
            .castToList();
    return new Lineage(
        target.castToList(),
        columns,
        Flow.sources(traced.rows()),
        Flow.tables(traced.columns().newWith(traced.rows())));
  }
}
