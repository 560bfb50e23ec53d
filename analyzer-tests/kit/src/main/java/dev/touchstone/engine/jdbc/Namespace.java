package dev.touchstone.engine.jdbc;

import dev.touchstone.engine.gate.PlainCommand;
import dev.touchstone.engine.gate.Reach;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/** A schema with a random name that serves one script, and keeps its statements inside. */
final class Namespace {
  private static final String PREFIX = "touchstone_";
  private static final Pattern FORMAT = Pattern.compile("(?i)\\s+USING\\s+\\w+(?=\\s*$|\\s+AS\\b)");

  private final Connection connection;
  private final Activity activity;
  private final String name = PREFIX + UUID.randomUUID().toString().replace("-", "");
  private final Set<String> own = new HashSet<>();
  private final Set<String> foreign = new HashSet<>();

  Namespace(Connection connection, Activity activity) throws SQLException {
    this.connection = connection;
    this.activity = activity;
    try (ResultSet tables = connection.getMetaData().getTables(null, null, "%", null)) {
      while (tables.next()) {
        if (!lower(String.valueOf(tables.getString("TABLE_SCHEM"))).startsWith(PREFIX)) {
          foreign.add(lower(tables.getString("TABLE_NAME")));
        }
      }
    }
    execute("CREATE SCHEMA " + name);
  }

  /** Makes this the connection's schema. Some drivers ignore that, so it is checked. */
  void enter() throws SQLException {
    connection.setSchema(storesUpperCase() ? name.toUpperCase(Locale.ROOT) : name);
    if (!name.equalsIgnoreCase(connection.getSchema())) {
      throw new SQLException("the driver cannot change the current schema");
    }
  }

  /** Hive's driver does not say, and stores lower case. */
  private boolean storesUpperCase() {
    try {
      return connection.getMetaData().storesUpperCaseIdentifiers();
    } catch (SQLException e) {
      return false;
    }
  }

  boolean mightEscape(String sql) {
    return Reach.mayBeReadOtherwise(sql) || Reach.mightEscape(sql, this::isForeign);
  }

  private boolean isForeign(String table) {
    return foreign.contains(table) && !own.contains(table);
  }

  /**
   * Carries out a plain CREATE, INSERT or DROP, with its target qualified so that no search path
   * can lead elsewhere. A temporary view becomes an ordinary one.
   *
   * @return false, with nothing done, for any other statement
   */
  boolean apply(String sql) throws SQLException {
    PlainCommand command = PlainCommand.of(sql).orElse(null);
    if (command == null || (command.isTemporary() && own.contains(command.name()))) {
      return false;
    }
    String target = command.name();
    String rest = FORMAT.matcher(command.rest()).replaceFirst("");
    execute(command.verb() + " " + command.object() + " " + name + "." + target + rest);
    if (command.verb().equals("DROP")) {
      own.remove(target);
    } else {
      own.add(target);
    }
    return true;
  }

  void drop() throws SQLException {
    execute("DROP SCHEMA " + name + " CASCADE");
  }

  private void execute(String sql) throws SQLException {
    try (Statement statement = activity.watch(connection.createStatement())) {
      statement.execute(sql);
    }
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
