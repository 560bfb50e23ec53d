package dev.touchstone.error;

import dev.touchstone.resource.Resources;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Properties;

/** The SQLSTATE of each condition, read when the first one is asked for. */
final class SqlStates {
  private static final Properties TABLE = load();

  private SqlStates() {}

  /** A sub-condition has its parent's state unless it is listed itself. */
  static Optional<String> of(String condition) {
    int dot = condition.indexOf('.');
    String parent = dot < 0 ? condition : condition.substring(0, dot);
    return Optional.ofNullable(TABLE.getProperty(condition, TABLE.getProperty(parent)));
  }

  private static Properties load() {
    try {
      Properties table = new Properties();
      table.load(new StringReader(Resources.text(SqlStates.class, "sql-states.properties")));
      return table;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
