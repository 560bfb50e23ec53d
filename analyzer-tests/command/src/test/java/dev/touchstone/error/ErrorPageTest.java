package dev.touchstone.error;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the page of errors to the tables. {@code -Drecord} writes it anew. */
class ErrorPageTest {
  private static final String MARKER = "<!-- The rest is generated from the tables. -->\n";

  @Test
  void theManualListsEveryConditionAndFeature() throws IOException {
    Path page = Path.of("../../docs/errors.md");
    String text = Files.readString(page);
    String expected = text.substring(0, text.indexOf(MARKER)) + MARKER + conditions() + features();
    if (System.getProperty("record") != null) {
      Files.writeString(page, expected);
    }

    assertThat(Files.readString(page))
        .withFailMessage("docs/errors.md is out of date. Run ErrorPageTest with -Drecord.")
        .isEqualTo(expected);
  }

  private static String conditions() {
    return "\n## Conditions\n\n| Condition | SQLSTATE | Parameters | Message |\n| --- | --- | --- | --- |\n"
        + Arrays.stream(Condition.values())
            .sorted(Comparator.comparing(Condition::sparkName))
            .map(ErrorPageTest::row)
            .collect(Collectors.joining());
  }

  private static String row(Condition condition) {
    Wording wording = condition.wording();
    return "| `%s` | %s | %s | %s |\n"
        .formatted(
            condition.sparkName(),
            condition.sqlState().orElse(""),
            wording.parameters().collect(name -> "`" + name.split("=", 2)[0] + "`").makeString(),
            cell(wording.template()));
  }

  private static String features() {
    return "\n## Unsupported features\n\n| Feature | Why |\n| --- | --- |\n"
        + Arrays.stream(Feature.values())
            .map(
                feature ->
                    "| %s | %s |\n"
                        .formatted(
                            cell(feature.template().replace("{}", "…")), cell(feature.reason())))
            .collect(Collectors.joining());
  }

  private static String cell(String text) {
    return text.replaceAll("[|*<]", "\\\\$0");
  }
}
