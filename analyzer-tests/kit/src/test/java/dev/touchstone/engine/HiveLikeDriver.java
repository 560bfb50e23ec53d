package dev.touchstone.engine;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Properties;
import java.util.Set;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/**
 * An in-memory DuckDB without the methods that Hive's driver lacks. A result whose first column is
 * named {@code endless} never ends, and heeds no cancel.
 */
public final class HiveLikeDriver extends DuckDBDriver {
  static final String URL = "jdbc:hivelike:";

  @Override
  public boolean acceptsURL(String url) {
    return url.startsWith(URL);
  }

  @Override
  public @Nullable Connection connect(String url, Properties properties) throws SQLException {
    if (!acceptsURL(url)) {
      return null;
    }
    if (url.contains("password=")) {
      throw new SQLException("Cannot open " + url + " with " + url.replaceAll(".*password=", ""));
    }
    return (Connection)
        limited(Connection.class, new DuckDBDriver().connect("jdbc:duckdb:", properties));
  }

  private static Object limited(Class<?> kind, Object target) {
    return Proxy.newProxyInstance(
        HiveLikeDriver.class.getClassLoader(),
        new Class<?>[] {kind},
        (proxy, method, arguments) -> call(kind, target, method, arguments));
  }

  private static @Nullable Object call(
      Class<?> kind, Object target, Method method, Object[] arguments) throws Throwable {
    String name = method.getName();
    if ((kind == PreparedStatement.class && name.equals("getMetaData"))
        || (name.equals("getObject") && arguments.length == 2)
        || Set.of("storesUpperCaseIdentifiers", "isValid").contains(name)) {
      throw new SQLException("Method not supported");
    }
    if (target instanceof ResultSet rows && isEndless(rows) && name.matches("next|getObject")) {
      return name.equals("next") ? true : "row";
    }
    try {
      Object result = method.invoke(target, arguments);
      Class<?> type = method.getReturnType();
      return result != null && type.isInterface() && type.getPackageName().equals("java.sql")
          ? limited(type, result)
          : result;
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  private static boolean isEndless(ResultSet rows) throws SQLException {
    return !rows.isClosed() && rows.getMetaData().getColumnName(1).equals("endless");
  }
}
