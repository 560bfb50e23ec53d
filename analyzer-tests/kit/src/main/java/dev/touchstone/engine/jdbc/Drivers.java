package dev.touchstone.engine.jdbc;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.ServiceLoader;

/** Connects with a driver from the given jars or from the class path. */
final class Drivers {
  /** An embedded database that is loaded twice would open its file twice. */
  private static final Map<List<Path>, ClassLoader> LOADERS = new HashMap<>();

  private Drivers() {}

  static Connection connect(String url, List<Path> jars) throws IOException, SQLException {
    for (Driver driver : ServiceLoader.load(Driver.class, loader(jars))) {
      if (driver.acceptsURL(url)) {
        return driver.connect(url, new Properties());
      }
    }
    throw new SQLException("no driver accepts the URL; name its jar with --driver");
  }

  private static synchronized ClassLoader loader(List<Path> jars) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path jar : jars) {
      if (!Files.isRegularFile(jar)) {
        throw new IOException("the driver " + jar + " is not a file");
      }
      urls.add(jar.toUri().toURL());
    }
    return LOADERS.computeIfAbsent(
        List.copyOf(jars),
        unused -> new URLClassLoader(urls.toArray(URL[]::new), Drivers.class.getClassLoader()));
  }
}
