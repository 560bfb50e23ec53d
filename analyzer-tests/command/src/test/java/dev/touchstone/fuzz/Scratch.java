package dev.touchstone.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.eclipse.jgit.util.FileUtils;

/** A folder for the targets whose readers take a file. */
final class Scratch {
  private static final Path FOLDER = create();

  private Scratch() {}

  private static Path create() {
    try {
      Path folder = Files.createTempDirectory("touchstone-fuzz");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder)));
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A file with the input from an offset on. */
  static Path write(String name, byte[] input, int from) throws IOException {
    Path file = FOLDER.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, Arrays.copyOfRange(input, Math.min(from, input.length), input.length));
  }

  private static void delete(Path folder) {
    try {
      FileUtils.delete(folder.toFile(), FileUtils.RECURSIVE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
