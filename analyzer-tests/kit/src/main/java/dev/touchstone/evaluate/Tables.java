package dev.touchstone.evaluate;

import dev.touchstone.analyzer.Diagnostic;
import dev.touchstone.catalog.Table;
import dev.touchstone.command.Effect;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.StructField;
import dev.touchstone.type.value.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** The rows of each table, as commands change them. A table whose rows we cannot tell is lost. */
final class Tables {

  private final Map<ImmutableList<String>, List<Row>> rows = new HashMap<>();
  private final Map<ImmutableList<String>, Fault> lost = new HashMap<>();
  private long bytes;

  /** The rows. A table that no command has filled is empty. */
  List<Row> rows(Table table) {
    Fault reason =
        table.hasKnownRows()
            ? lost.get(table.name())
            : Fault.unsupported(Feature.UNKNOWN_ROWS, Origin.NONE);
    if (reason != null) {
      throw reason.raise();
    }
    return rows.getOrDefault(table.name(), List.of());
  }

  void apply(Effect effect, Settings settings) {
    if (effect instanceof Effect.CreateTable create) {
      Table table = create.table();
      change(
          table,
          () ->
              write(
                  table,
                  Effect.Removal.of(Effect.Extent.EVERYTHING),
                  create.query().map(query -> run(query, settings)).orElse(List.of())));
    } else if (effect instanceof Effect.Insert insert) {
      change(
          insert.table(),
          () -> write(insert.table(), insert.removal(), run(insert.query(), settings)));
    } else if (effect instanceof Effect.Truncate truncate) {
      change(truncate.table(), () -> write(truncate.table(), truncate.removal(), List.of()));
    } else if (effect instanceof Effect.RenamePartition rename) {
      Table table = rename.table();
      change(
          table,
          () ->
              replace(
                  table,
                  new TablePartitions(table).renamed(rename.from(), rename.to(), rows(table))));
    } else if (effect instanceof Effect.ChangeRows changed) {
      forget(changed.table());
      lost.put(changed.table().name(), Fault.unsupported(Feature.UNKNOWN_ROWS, Origin.NONE));
    } else if (effect instanceof Effect.AlterTable alter) {
      change(alter.after(), () -> alter(alter));
    } else if (effect instanceof Effect.DropTables drop) {
      drop.tables().forEach(this::forget);
    }
  }

  /** A write that fails loses the table: Spark would have rejected a statement that we accepted. */
  private void change(Table table, Runnable change) {
    try {
      change.run();
    } catch (FaultException e) {
      Fault fault = e.fault();
      forget(table);
      lost.put(
          table.name(),
          fault.isUnsupported()
              ? fault.at(Origin.NONE)
              : Fault.unsupported(
                  Feature.FAILED_WRITE, Origin.NONE, Diagnostic.of(fault).condition()));
    }
  }

  private List<Row> run(Plan query, Settings settings) {
    return Operators.result(query, Frame.root(this::rows, settings, null, Choices.CLOSED)).stream()
        .map(Row::of)
        .toList();
  }

  private void write(Table table, Effect.Removal removal, List<Row> added) {
    TablePartitions partitions = new TablePartitions(table);
    new Storage(table).requireKept(added);
    List<Row> stored = partitions.asStored(added);
    switch (removal.extent()) {
      case NOTHING -> {}
      case EVERYTHING -> forget(table);
      case NAMED_PARTITIONS ->
          replace(table, partitions.outside(removal.partitions(), rows(table)));
      case WRITTEN_PARTITIONS -> replace(table, partitions.apartFrom(stored, rows(table)));
      case SOME_ROWS -> {
        if (!rows(table).isEmpty()) {
          throw Declining.of(Feature.PARTITION_REMOVAL);
        }
      }
    }
    append(table, stored);
  }

  private void alter(Effect.AlterTable alter) {
    Table before = alter.before();
    Table after = alter.after();
    List<Row> old = rows(before);
    ImmutableList<String> names = before.schema().fields().collect(StructField::name);
    List<Row> rearranged = new ArrayList<>();
    for (Row row : old) {
      List<@Nullable Object> values = new ArrayList<>();
      for (StructField field : after.schema().fields()) {
        int position = names.indexOf(field.name());
        Expression fallback = alter.defaults().get(field.name());
        values.add(
            position >= 0
                ? row.get(position)
                : fallback == null ? null : Interpreter.fold(fallback));
      }
      rearranged.add(Row.of(values));
    }
    forget(before);
    replace(after, rearranged);
  }

  private void replace(Table table, List<Row> contents) {
    forget(table);
    append(table, contents);
  }

  private void append(Table table, List<Row> added) {
    if (added.isEmpty() || lost.containsKey(table.name())) {
      return;
    }
    long more = bytesOf(added);
    if (bytes + more > Budget.MOST_BYTES) {
      throw Budget.exceeded(Budget.MOST_BYTES, "bytes in all tables");
    }
    rows.computeIfAbsent(table.name(), name -> new ArrayList<>()).addAll(added);
    bytes += more;
  }

  private void forget(Table table) {
    bytes -= bytesOf(rows.getOrDefault(table.name(), List.of()));
    rows.remove(table.name());
    lost.remove(table.name());
  }

  private static long bytesOf(List<Row> rows) {
    return rows.stream().mapToLong(row -> Budget.bytesOf(row.values())).sum();
  }
}
