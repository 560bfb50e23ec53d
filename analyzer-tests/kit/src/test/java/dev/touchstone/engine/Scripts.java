package dev.touchstone.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Files with a script on each line, whose statements are parted by two semicolons. */
final class Scripts {
  private Scripts() {}

  static List<String> linesOf(String file) throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/engines", file)).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("--"))
        .toList();
  }

  static List<String> statementsOf(String script) {
    return List.of(script.split(" ;; "));
  }
}
