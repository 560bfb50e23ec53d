package dev.touchstone.engine.catalog;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.FaultException;
import dev.touchstone.parse.token.Names;
import dev.touchstone.tree.Identifiers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Reads a catalog with Spark's SHOW and DESCRIBE, which also tell the partitions and the format.
 */
public record SparkCatalog(Rows engine) {
  /** No type has a colon, so a field's name goes up to the last. */
  private static final Pattern FIELD = Pattern.compile("(?<=struct<|,)[^<>,]+(?=:)");

  /** Runs a statement that only reads. A NULL is empty text. */
  @FunctionalInterface
  public interface Rows {
    /** Throws if the engine refuses the statement. */
    List<List<String>> of(String sql) throws IOException;
  }

  /** With no databases, all of the current catalog. */
  public void read(List<String> databases, Consumer<LiveTable> action) throws IOException {
    List<String> names =
        databases.isEmpty()
            ? engine.of("SHOW DATABASES").stream().map(row -> row.get(0)).sorted().toList()
            : databases;
    for (String database : names) {
      ImmutableList<String> parts = partsOf(database);
      // Spark lists the namespace first, and temporary views without one. Hive lists only names.
      List<String> tables =
          engine.of("SHOW TABLES IN " + Identifiers.quoted(parts)).stream()
              .filter(row -> !row.get(0).isEmpty())
              .map(row -> row.get(Math.min(1, row.size() - 1)))
              .sorted()
              .toList();
      for (String table : tables) {
        action.accept(describe(parts.newWith(table)));
      }
    }
  }

  private static ImmutableList<String> partsOf(String database) {
    try {
      return Names.spelt(database, Settings.of(Dialect.LATEST));
    } catch (FaultException needsQuotes) {
      return Lists.immutable.of(database);
    }
  }

  private LiveTable describe(ImmutableList<String> name) {
    Map<String, String> columns = new LinkedHashMap<>();
    List<String> partitions = new ArrayList<>();
    String provider = "";
    String section = "";
    for (List<String> row : rowsOf("DESCRIBE EXTENDED " + Identifiers.quoted(name))) {
      String key = row.get(0).strip();
      String value = row.size() > 1 ? row.get(1).strip() : "";
      if (value.isEmpty()) {
        section = key.isEmpty() ? "#" : key;
      } else if (section.isEmpty() && !key.equals("# col_name")) {
        columns.put(key, value);
      } else if (section.equals("# Partition Information") && !key.equals("# col_name")) {
        columns.putIfAbsent(key, value);
        partitions.add(key);
      } else if (section.startsWith("# Detailed") && key.equals("Provider")) {
        provider = value;
      }
    }
    columns.replaceAll(
        (column, type) -> LiveTable.isType(type) ? type : wholeType(name, column, type));
    return new LiveTable(name, columns, partitions, provider);
  }

  /**
   * For a table DESCRIBE cuts a long type short, but not for one column. Neither quotes a field's
   * name.
   */
  private String wholeType(ImmutableList<String> table, String column, String shown) {
    String type =
        rowsOf("DESCRIBE " + Identifiers.quoted(table) + " " + Identifiers.quote(column)).stream()
            .filter(row -> row.get(0).equals("data_type"))
            .map(row -> row.get(1))
            .findFirst()
            .orElse(shown);
    return LiveTable.isType(type)
        ? type
        : FIELD
            .matcher(type)
            .replaceAll(field -> Matcher.quoteReplacement(Identifiers.quote(field.group())));
  }

  /** A broken view, or a table that the user may not see, does not stop the others. */
  private List<List<String>> rowsOf(String description) {
    try {
      return engine.of(description);
    } catch (IOException refused) {
      return List.of();
    }
  }
}
