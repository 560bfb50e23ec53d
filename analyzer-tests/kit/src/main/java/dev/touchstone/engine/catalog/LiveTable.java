package dev.touchstone.engine.catalog;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.FaultException;
import dev.touchstone.parse.Parser;
import dev.touchstone.tree.Identifiers;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * A table or a view of a live catalog. Its location and its properties are left out, since they may
 * hold secrets.
 *
 * @param columns each with its type as the engine writes it; none if they could not be read
 * @param provider empty if it is not known
 */
public record LiveTable(
    ImmutableList<String> name,
    Map<String, String> columns,
    List<String> partitionColumns,
    String provider) {
  /** Whether {@link #ddl} lists the columns. An engine cuts a very long type short. */
  public boolean isComplete() {
    return !columns.isEmpty() && columns.values().stream().allMatch(LiveTable::isType);
  }

  public static boolean isType(String text) {
    try {
      Parser.dataType(text, Settings.of(Dialect.LATEST));
      return !text.replaceAll("`[^`]*`", "").matches("(?s).*(;|--|/\\*).*");
    } catch (FaultException e) {
      return false;
    }
  }

  /** A view is written as a table of its columns. A table without columns may have any. */
  public String ddl() {
    String head = "CREATE TABLE " + Identifiers.quoted(name);
    if (!isComplete()) {
      return "-- Its columns could not be read.\n" + head + " USING parquet;\n";
    }
    return columns.entrySet().stream()
            .map(column -> "  " + Identifiers.quote(column.getKey()) + " " + column.getValue())
            .collect(Collectors.joining(",\n", head + " (\n", "\n)"))
        + (provider.matches("[\\w.]+") ? " USING " + provider : "")
        + (partitionColumns.isEmpty()
            ? ""
            : partitionColumns.stream()
                .map(Identifiers::quote)
                .collect(Collectors.joining(", ", " PARTITIONED BY (", ")")))
        + ";\n";
  }
}
