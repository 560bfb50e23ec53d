package dev.touchstone.engine.spark;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** Stands apart from {@link SparkPipe}, since merely verifying that class loads some of Spark's. */
public final class SparkChild {
  private SparkChild() {}

  /** Takes the mode, whether there is a plug-in, and the file of its settings. */
  public static void main(String[] arguments) throws IOException {
    Confinement.install();
    Properties settings = new Properties();
    settings.load(new StringReader(Files.readString(Path.of(arguments[2]))));
    SparkPipe.serve(arguments[0], Boolean.parseBoolean(arguments[1]), settings);
  }
}
