package dev.touchstone.engine.spark;

import java.io.IOException;

/** Stands apart from {@link SparkPipe}, since merely verifying that class loads some of Spark's. */
public final class SparkChild {
  private SparkChild() {}

  public static void main(String[] arguments) throws IOException {
    Confinement.install();
    SparkPipe.serve(Boolean.parseBoolean(arguments[0]));
  }
}
