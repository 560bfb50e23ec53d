package dev.touchstone.fuzz;

import dev.touchstone.compare.Difference;
import dev.touchstone.compare.Export;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;

/** Writes findings. A file that is there already is never replaced. */
public final class FindingFiles {
  private FindingFiles() {}

  /**
   * The file that holds the text: the one of that name, or else the first with a number after the
   * name.
   */
  public static Path write(Path folder, String name, String extension, String text)
      throws IOException {
    for (int copy = 1; ; copy++) {
      Path file = folder.resolve(name + (copy == 1 ? "" : "-" + copy) + extension);
      try {
        return Files.write(
            file, text.getBytes(StandardCharsets.UTF_8), StandardOpenOption.CREATE_NEW);
      } catch (FileAlreadyExistsException e) {
        if (holds(file, text)) {
          return file;
        }
      }
    }
  }

  public static boolean holds(Path file, String text) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return Files.isRegularFile(file)
        && Files.size(file) == bytes.length
        && Arrays.equals(Files.readAllBytes(file), bytes);
  }

  /** Writes a finding in other forms, into a folder for each that lies beside its script. */
  public static void export(Path script, Difference difference, Collection<Export> forms)
      throws IOException {
    String name = String.valueOf(script.getFileName()).replaceFirst("\\.sql$", "");
    for (Export form : forms) {
      Path folder =
          Files.createDirectories(script.resolveSibling(form.name().toLowerCase(Locale.ROOT)));
      for (Map.Entry<String, String> file : form.files(difference).entrySet()) {
        write(folder, name, file.getKey(), file.getValue());
      }
    }
  }
}
