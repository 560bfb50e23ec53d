package dev.touchstone.engine.spark;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/** Stands apart from {@link SparkPipe}, since merely verifying that class loads some of Spark's. */
public final class SparkChild {
  private SparkChild() {}

  /** Takes the mode, whether there is a plug-in, and the file of its settings. */
  public static void main(String[] arguments) throws IOException {
    Thread.currentThread().setContextClassLoader(new Absences());
    Confinement.install();
    Properties settings = new Properties();
    settings.load(new StringReader(Files.readString(Path.of(arguments[2]))));
    SparkPipe.serve(arguments[0], Boolean.parseBoolean(arguments[1]), settings);
  }

  /**
   * Remembers which classes do not exist. The compiler of generated code asks for the same ones in
   * each query, and searching 200 jars for them takes a tenth of a small query's time.
   */
  private static final class Absences extends ClassLoader {
    private final Map<String, ClassNotFoundException> absent = new ConcurrentHashMap<>();

    @Override
    protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
      if (absent.containsKey(name)) {
        throw absent.get(name);
      }
      try {
        return getParent().loadClass(name);
      } catch (ClassNotFoundException e) {
        absent.put(name, e);
        throw e;
      }
    }
  }
}
