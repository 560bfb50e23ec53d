package dev.touchstone.lineage;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.command.Effect;
import dev.touchstone.plan.Plan;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Where a result comes from. Views and CTEs are looked through, so every source is a table's. A
 * change to a column that is listed nowhere changes no value and no row of the result.
 *
 * @param target the table or view that is written; empty for a query
 * @param columns the result's columns, in order; of an UPDATE or a MERGE, those that it assigns
 * @param rowSources what decides which rows there are, and so bears on every column
 * @param tables every table that is read, even if only its rows are counted
 */
public record Lineage(
    List<String> target,
    List<Column> columns,
    List<SourceColumn> rowSources,
    List<List<String>> tables) {
  /** A column of the result, with what bears on it alone. */
  public record Column(String name, List<SourceColumn> sources) {}

  /**
   * One lineage for a query, one for each table, view or directory that a command writes, and else
   * none.
   *
   * @throws FaultException with an unsupported fault, if the plan has an operator that lineage does
   *     not know
   */
  public static List<Lineage> of(Outcome outcome) {
    if (outcome instanceof Outcome.Resolved query) {
      return List.of(of(Lists.immutable.empty(), query.schema(), query.plan()));
    }
    return outcome instanceof Outcome.Accepted command ? of(command.effect()) : List.of();
  }

  private static List<Lineage> of(Effect effect) {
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
      ChangeTracer.Change traced = LargeStack.call(() -> new ChangeTracer().trace(change.plan()));
      return List.of(of(change.table().name(), traced.names(), traced.traced()));
    }
    if (effect instanceof Effect.WriteDirectory write) {
      return List.of(of(Lists.immutable.of(write.path()), write.query().schema(), write.query()));
    }
    if (effect instanceof Effect.Several several) {
      return List.copyOf(several.effects().flatCollect(Lineage::of).castToList());
    }
    return List.of();
  }

  private static Lineage of(ImmutableList<String> target, StructType schema, Plan plan) {
    return of(
        target,
        schema.fields().collect(StructField::name),
        LargeStack.call(() -> new Tracer().result(plan)));
  }

  private static Lineage of(
      ImmutableList<String> target, ImmutableList<String> names, Tracer.Traced traced) {
    List<Column> columns =
        names
            .collectWithIndex((name, i) -> new Column(name, Flow.sources(traced.columns().get(i))))
            .castToList();
    return new Lineage(
        target.castToList(),
        columns,
        Flow.sources(traced.rows()),
        Flow.tables(traced.columns().newWith(traced.rows())));
  }
}
