package dev.touchstone.command;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.command.write.PartitionSpec;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Nodes;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;

/** What an accepted command does to rows, for those who keep or trace them. */
public sealed interface Effect {
  Effect NONE = new None();

  /** The resolved plans that a command holds. */
  static ImmutableList<Plan> plansOf(Effect effect) {
    if (effect instanceof Several several) {
      return several.effects().flatCollect(Effect::plansOf);
    }
    if (effect instanceof CreateTable create) {
      return Nodes.listOf(create.query());
    }
    if (effect instanceof CreateView create) {
      return Lists.immutable.of(create.query());
    }
    if (effect instanceof Insert insert) {
      return Lists.immutable.of(insert.query());
    }
    if (effect instanceof ChangeRows change) {
      return Lists.immutable.of(change.plan());
    }
    return effect instanceof WriteDirectory write
        ? Lists.immutable.of(write.query())
        : Lists.immutable.empty();
  }

  /** The tables whose rows a command sets or changes. */
  static ImmutableList<Table> tablesOf(Effect effect) {
    if (effect instanceof Several several) {
      return several.effects().flatCollect(Effect::tablesOf);
    }
    return effect instanceof OnTable change
        ? Lists.immutable.of(change.table())
        : Lists.immutable.empty();
  }

  /** One that leaves one table with other rows. */
  sealed interface OnTable extends Effect {
    Table table();
  }

  /** No rows change. */
  record None() implements Effect {}

  /**
   * A new table, in place of any other of its name.
   *
   * @param query its first rows, with the table's columns in the table's order
   */
  record CreateTable(Table table, Optional<Plan> query) implements OnTable {}

  /**
   * A new or changed view.
   *
   * @param query its body, with a column for each of the view's, in order
   */
  record CreateView(ViewDefinition view, Plan query) implements Effect {}

  /**
   * INSERT.
   *
   * @param query the new rows, cast to the table's columns, with defaults and partition values
   *     filled in
   */
  record Insert(Table table, Plan query, Removal removal) implements OnTable {}

  /**
   * UPDATE, DELETE or MERGE.
   *
   * @param table with any columns that the statement adds
   * @param plan the statement's resolved plan
   */
  record ChangeRows(Table table, Plan plan) implements OnTable {}

  /** INSERT OVERWRITE DIRECTORY. */
  record WriteDirectory(String path, Plan query) implements Effect {}

  /** TRUNCATE, or the removal of partitions. */
  record Truncate(Table table, Removal removal) implements OnTable {}

  /** Tables that no longer exist. */
  record DropTables(ImmutableList<Table> tables) implements Effect {}

  /**
   * A table keeps its rows under a new name or schema. Columns match by name.
   *
   * @param defaults what the old rows hold in each new column that has a default; in others, NULL
   */
  record AlterTable(Table before, Table after, ImmutableMap<String, Expression> defaults)
      implements OnTable {
    public AlterTable(Table before, Table after) {
      this(before, after, Maps.immutable.empty());
    }

    @Override
    public Table table() {
      return after;
    }
  }

  /** The rows of a partition get other values in its columns. */
  record RenamePartition(PartitionSpec from, PartitionSpec to) implements OnTable {
    @Override
    public Table table() {
      return from.table();
    }
  }

  /**
   * Which of a table's rows a command removes.
   *
   * @param partitions those that it names, if it does
   */
  record Removal(Extent extent, ImmutableList<PartitionSpec> partitions) {
    public static Removal of(Extent extent) {
      return new Removal(extent, Lists.immutable.empty());
    }

    public static Removal of(ImmutableList<PartitionSpec> partitions) {
      return new Removal(Extent.NAMED_PARTITIONS, partitions);
    }
  }

  /** The kinds of removal. */
  enum Extent {
    NOTHING,
    NAMED_PARTITIONS,
    /** The partitions into which the command writes a row. */
    WRITTEN_PARTITIONS,
    /** Rows that cannot be told here. */
    SOME_ROWS,
    EVERYTHING
  }

  /** A command that does several things, in order: an INSERT into several tables. */
  record Several(ImmutableList<Effect> effects) implements Effect {}
}
