package dev.touchstone.lineage;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.command.Effect;
import dev.touchstone.plan.Plan;
import dev.touchstone.type.StructType;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Where a result comes from. Views and CTEs are looked through, so every source is a table's. A
 * change to a column that is listed nowhere changes no value and no row of the result.
 *
 * @param target the table or view that is written; empty for a query
 * @param columns the result's columns, in order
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

  /** One lineage for a query, one for each table or view that a command fills, and else none. */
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
    if (effect instanceof Effect.Several several) {
      return List.copyOf(several.effects().flatCollect(Lineage::of).castToList());
    }
    return List.of();
  }

  private static Lineage of(ImmutableList<String> target, StructType schema, Plan plan) {
    Tracer.Traced traced = LargeStack.call(() -> new Tracer().result(plan));
    List<Column> columns =
        schema
            .fields()
            .collectWithIndex(
                (field, i) -> new Column(field.name(), Flow.sources(traced.columns().get(i))))
            .castToList();
    return new Lineage(
        target.castToList(),
        columns,
        Flow.sources(traced.rows()),
        Flow.tables(traced.columns().newWith(traced.rows())));
  }
}
