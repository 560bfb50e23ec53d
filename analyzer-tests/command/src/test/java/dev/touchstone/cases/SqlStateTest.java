package dev.touchstone.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SqlStateTest {
  private static final Pattern CONDITION =
      Pattern.compile("Fault\\.(?:parse|resolution|check|execution)\\(\\s*\"([A-Z][A-Z0-9_.]+)\"");

  /** The table holds only the conditions in use, so a new condition needs a new line. */
  @Test
  void everyConditionThatTheSourceRaisesHasItsSqlState() throws IOException {
    Set<String> raised = new TreeSet<>();
    for (String module :
        List.of(
            "analyzer-core", "analyzer-rules", "analyzer-tests/kit", "analyzer-tests/project")) {
      try (Stream<Path> files = Files.walk(Path.of("../..", module, "src/main/java"))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          CONDITION
              .matcher(Files.readString(file))
              .results()
              .forEach(match -> raised.add(match.group(1)));
        }
      }
    }

    assertThat(raised).hasSizeGreaterThan(100);
    assertThat(raised)
        .filteredOn(condition -> Fault.check(condition, "", Origin.NONE).sqlState().isEmpty())
        .isEmpty();
  }
}
