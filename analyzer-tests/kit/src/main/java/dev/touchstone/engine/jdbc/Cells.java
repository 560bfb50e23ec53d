package dev.touchstone.engine.jdbc;

import dev.touchstone.transcript.Evaluation;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes the values of one result as Spark's cast to a string would. */
final class Cells {
  private static final int MOST_CHARACTERS = 16 << 20;
  private static final int CHARACTERS_OF_OVERHEAD = 16;

  private final Times times = new Times();
  private long characters;

  private Cells() {}

  /** A result that is too large to keep is still read to its end, so an endless one is a hang. */
  static Evaluation of(ResultSet result, Activity activity) throws SQLException {
    Cells cells = new Cells();
    int width = result.getMetaData().getColumnCount();
    List<List<@Nullable String>> rows = new ArrayList<>();
    while (result.next()) {
      activity.requireWanted();
      if (cells.characters <= MOST_CHARACTERS) {
        rows.add(cells.row(result, width));
      }
    }
    if (cells.characters > MOST_CHARACTERS) {
      return new Evaluation.Unsupported("a result that is too large");
    }
    return cells.times.mayHaveShifted()
        ? new Evaluation.Unsupported("a date or a time that the driver may have shifted")
        : new Evaluation.Rows(rows);
  }

  private List<@Nullable String> row(ResultSet result, int width) throws SQLException {
    List<@Nullable String> row = new ArrayList<>(width);
    characters += CHARACTERS_OF_OVERHEAD;
    for (int column = 1; column <= width; column++) {
      Object value = Times.read(result, column);
      String text = value == null ? null : text(value);
      characters += CHARACTERS_OF_OVERHEAD + (text == null ? 0 : text.length());
      row.add(text);
    }
    return row;
  }

  private String text(@Nullable Object value) throws SQLException {
    if (value instanceof Array array && array.getArray() instanceof Object[] elements) {
      return "[" + joined(elements) + "]";
    }
    if (value instanceof Struct struct) {
      return "{" + joined(struct.getAttributes()) + "}";
    }
    if (value instanceof Map<?, ?> map) {
      StringJoiner entries = new StringJoiner(", ", "{", "}");
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        entries.add(text(entry.getKey()) + " -> " + text(entry.getValue()));
      }
      return entries.toString();
    }
    if (value instanceof Blob blob) {
      return blob.length() == 0 ? "" : text(blob.getBytes(1, capped(blob.length())));
    }
    if (value instanceof Clob clob) {
      return clob.length() == 0 ? "" : clob.getSubString(1, capped(clob.length()));
    }
    if (value instanceof byte[] bytes) {
      return new String(bytes, StandardCharsets.UTF_8);
    }
    if (value instanceof BigDecimal decimal) {
      return decimal.toPlainString();
    }
    return times.text(value).orElseGet(() -> String.valueOf(value));
  }

  /** What is cut off counts too, so that such a value is never compared. */
  private int capped(long length) {
    characters += length > MOST_CHARACTERS ? length : 0;
    return (int) Math.min(length, MOST_CHARACTERS);
  }

  private String joined(Object[] values) throws SQLException {
    StringJoiner texts = new StringJoiner(", ");
    for (Object value : values) {
      texts.add(text(value));
    }
    return texts.toString();
  }
}
