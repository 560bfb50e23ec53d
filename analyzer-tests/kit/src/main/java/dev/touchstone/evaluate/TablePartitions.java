package dev.touchstone.evaluate;

import dev.touchstone.catalog.Table;
import dev.touchstone.command.write.PartitionSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Tells the rows of a table apart by the values of its partition columns. */
record TablePartitions(Table table) {
  /** The rows that none of the clauses means. */
  List<Row> outside(ImmutableList<PartitionSpec> specs, List<Row> rows) {
    return rows.stream().filter(row -> specs.noneSatisfy(spec -> holds(spec, row))).toList();
  }

  /** The rows whose partition none of the others has. */
  List<Row> apartFrom(List<Row> others, List<Row> rows) {
    Set<List<@Nullable Object>> taken = others.stream().map(this::key).collect(Collectors.toSet());
    return rows.stream().filter(row -> !taken.contains(key(row))).toList();
  }

  List<Row> renamed(PartitionSpec from, PartitionSpec to, List<Row> rows) {
    return rows.stream()
        .map(row -> holds(from, row) ? with(row, (name, old) -> valueOf(to, name)) : row)
        .toList();
  }

  /** The name of a folder cannot tell an empty string from NULL, nor its own word for NULL. */
  List<Row> asStored(List<Row> rows) {
    return table.partitionColumns().isEmpty()
        ? rows
        : rows.stream()
            .map(
                row ->
                    with(
                        row,
                        (name, old) ->
                            "".equals(old) || PartitionSpec.OF_NULL.equals(old) ? null : old))
            .toList();
  }

  private Row with(Row row, BiFunction<String, @Nullable Object, @Nullable Object> change) {
    List<@Nullable Object> values = new ArrayList<>(row.values());
    for (String name : table.partitionColumns()) {
      values.set(position(name), change.apply(name, row.get(position(name))));
    }
    return Row.of(values);
  }

  private boolean holds(PartitionSpec spec, Row row) {
    return spec.values()
        .keysView()
        .allSatisfy(name -> Objects.equals(valueOf(spec, name), row.get(position(name))));
  }

  private static @Nullable Object valueOf(PartitionSpec spec, String column) {
    return Objects.requireNonNull(spec.values().get(column)).value();
  }

  private List<@Nullable Object> key(Row row) {
    List<@Nullable Object> key = new ArrayList<>();
    table.partitionColumns().each(name -> key.add(row.get(position(name))));
    return key;
  }

  private int position(String column) {
    return table.schema().fields().detectIndex(field -> field.name().equals(column));
  }
}
