package dev.touchstone.engine.jdbc;

import dev.touchstone.engine.catalog.LiveTable;
import dev.touchstone.engine.catalog.SparkCatalog;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads the tables of a database through JDBC. */
public final class JdbcCatalog {
  private static final Pattern SPEAKS_SPARK = Pattern.compile("(?i)spark|databricks|kyuubi");
  private static final Set<String> OF_THE_SYSTEM = Set.of("information_schema", "pg_catalog");

  private final Connection connection;
  private final int seconds;

  private JdbcCatalog(Connection connection, Duration timeout) {
    this.connection = connection;
    this.seconds = (int) timeout.toSeconds();
  }

  /** With no databases, all that the connection sees. */
  public static void read(
      String url,
      List<Path> drivers,
      List<String> databases,
      Duration timeout,
      Consumer<LiveTable> action)
      throws IOException, SQLException {
    try (Connection connection = Drivers.connect(url, drivers)) {
      JdbcCatalog catalog = new JdbcCatalog(connection, timeout);
      if (SPEAKS_SPARK.matcher(connection.getMetaData().getDatabaseProductName()).find()) {
        new SparkCatalog(catalog::rows).read(databases, action);
      } else {
        catalog.fromMetadata(databases, action);
      }
    }
  }

  private List<List<String>> rows(String sql) throws IOException {
    try (Statement statement = connection.createStatement()) {
      statement.setQueryTimeout(seconds);
      try (ResultSet result = statement.executeQuery(sql)) {
        List<List<String>> rows = new ArrayList<>();
        while (result.next()) {
          List<String> row = new ArrayList<>();
          for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
            row.add(Objects.requireNonNullElse(result.getString(i), ""));
          }
          rows.add(row);
        }
        return rows;
      }
    } catch (SQLException e) {
      throw new IOException(sql + ": " + e.getMessage(), e);
    }
  }

  private void fromMetadata(List<String> databases, Consumer<LiveTable> action)
      throws SQLException {
    DatabaseMetaData metadata = connection.getMetaData();
    Map<ImmutableList<String>, Map<String, String>> tables = new LinkedHashMap<>();
    try (ResultSet found = metadata.getTables(connection.getCatalog(), null, "%", null)) {
      while (found.next()) {
        String schema = Objects.requireNonNullElse(found.getString("TABLE_SCHEM"), "");
        boolean isWanted =
            databases.isEmpty()
                ? !OF_THE_SYSTEM.contains(schema.toLowerCase(Locale.ROOT))
                : databases.stream().anyMatch(schema::equalsIgnoreCase);
        if (isWanted && found.getString("TABLE_TYPE").matches("(?!SYSTEM).*(TABLE|VIEW)")) {
          tables.put(nameOf(found), new LinkedHashMap<>());
        }
      }
    }
    try (ResultSet found = metadata.getColumns(connection.getCatalog(), null, "%", "%")) {
      while (found.next()) {
        Map<String, String> columns = tables.get(nameOf(found));
        if (columns != null) {
          columns.put(found.getString("COLUMN_NAME"), typeOf(found));
        }
      }
    }
    tables.forEach((name, columns) -> action.accept(new LiveTable(name, columns, List.of(), "")));
  }

  private static ImmutableList<String> nameOf(ResultSet row) throws SQLException {
    String schema = row.getString("TABLE_SCHEM");
    String table = row.getString("TABLE_NAME");
    return schema == null || schema.isEmpty()
        ? Lists.immutable.of(table)
        : Lists.immutable.of(schema, table);
  }

  /** The database's own name for a type serves only where JDBC has none, and Spark knows it. */
  private static String typeOf(ResultSet column) throws SQLException {
    int size = column.getInt("COLUMN_SIZE");
    int scale = column.getInt("DECIMAL_DIGITS");
    return switch (column.getInt("DATA_TYPE")) {
      case Types.BIT, Types.BOOLEAN -> "BOOLEAN";
      case Types.TINYINT -> "TINYINT";
      case Types.SMALLINT -> "SMALLINT";
      case Types.INTEGER -> "INT";
      case Types.BIGINT -> "BIGINT";
      case Types.REAL -> "FLOAT";
      case Types.FLOAT, Types.DOUBLE -> "DOUBLE";
      case Types.DECIMAL, Types.NUMERIC ->
          size > 0 && size <= 38 && scale >= 0 && scale <= size
              ? "DECIMAL(" + size + "," + scale + ")"
              : "DECIMAL(38,18)";
      case Types.CHAR,
          Types.VARCHAR,
          Types.LONGVARCHAR,
          Types.NCHAR,
          Types.NVARCHAR,
          Types.LONGNVARCHAR,
          Types.CLOB,
          Types.NCLOB ->
          "STRING";
      case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> "BINARY";
      case Types.DATE -> "DATE";
      case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE -> "TIMESTAMP";
      default -> Objects.requireNonNullElse(column.getString("TYPE_NAME"), "");
    };
  }
}
