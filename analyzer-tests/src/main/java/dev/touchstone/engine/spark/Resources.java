package dev.touchstone.engine.spark;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The files beside this package's classes, which child processes need on disk. */
final class Resources {
  private Resources() {}

  /** Writes the resource that has the file's name. */
  static void copyTo(Path file) throws IOException {
    String name = file.getFileName().toString();
    try (InputStream resource = Resources.class.getResourceAsStream(name)) {
      Files.copy(Objects.requireNonNull(resource, name), file);
    }
  }
}
