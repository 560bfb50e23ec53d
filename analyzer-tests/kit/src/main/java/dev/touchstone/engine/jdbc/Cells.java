package dev.touchstone.engine.jdbc;

import java.nio.charset.StandardCharsets;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Struct;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes JDBC values as Spark's cast to a string would. */
final class Cells {
  private Cells() {}

  static List<List<@Nullable String>> rows(ResultSet result) throws SQLException {
    int width = result.getMetaData().getColumnCount();
    List<List<@Nullable String>> rows = new ArrayList<>();
    while (result.next()) {
      List<@Nullable String> row = new ArrayList<>();
      for (int column = 1; column <= width; column++) {
        Object value = result.getObject(column);
        row.add(value == null ? null : text(value));
      }
      rows.add(row);
    }
    return rows;
  }

  private static String text(@Nullable Object value) throws SQLException {
    if (value instanceof Array array && array.getArray() instanceof Object[] elements) {
      return "[" + joined(elements) + "]";
    }
    if (value instanceof Struct struct) {
      return "{" + joined(struct.getAttributes()) + "}";
    }
    if (value instanceof byte[] bytes) {
      return new String(bytes, StandardCharsets.UTF_8);
    }
    if (value instanceof Timestamp) {
      return value.toString().replaceFirst("\\.0$", "");
    }
    return String.valueOf(value);
  }

  private static String joined(Object[] values) throws SQLException {
    List<String> texts = new ArrayList<>();
    for (Object value : values) {
      texts.add(text(value));
    }
    return String.join(", ", texts);
  }
}
