package dev.touchstone.function;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.expression.Routine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.collections.api.list.ImmutableList;
import org.junit.jupiter.api.Test;

/** Holds the list in the manual to the table. {@code -Drecord} writes it anew. */
class FunctionListTest {
  private static final String MARKER = "<!-- The rest is generated from the table. -->\n";

  @Test
  void theManualListsEveryFunction() throws IOException {
    Path page = Path.of("../../docs/functions.md");
    String text = Files.readString(page);
    String expected = text.substring(0, text.indexOf(MARKER)) + MARKER + list();
    if (System.getProperty("record") != null) {
      Files.writeString(page, expected);
    }
    assertThat(Files.readString(page)).isEqualTo(expected);
  }

  @Test
  void optionalParametersFollowTheRequiredOnes() {
    for (Signature signature : FunctionTable.of(Dialect.LATEST).all()) {
      assertThat(signature.parameters().take(signature.fewestArguments()))
          .as(signature.toString())
          .noneMatch(Parameter::isOptional);
    }
  }

  @Test
  void theOverloadsOfANameAreOfOneKind() {
    for (String name : FunctionTable.of(Dialect.LATEST).names()) {
      assertThat(
              FunctionTable.of(Dialect.LATEST).overloads(name).collect(Signature::kind).distinct())
          .as(name)
          .hasSize(1);
    }
  }

  private static String list() {
    ImmutableList<Signature> callable =
        FunctionTable.of(Dialect.LATEST).all().reject(Signature::isInternal);
    ImmutableList<Signature> declined = callable.select(Signature::isDeclined);
    StringBuilder text = new StringBuilder();
    text.append(
        "\nThe table has %d names, of which %d are declined.\n"
            .formatted(FunctionTable.of(Dialect.LATEST).names().size(), declined.size()));
    ImmutableList<Signature> known = callable.reject(Signature::isDeclined);
    for (String family : known.collect(Signature::family).toSortedSet()) {
      text.append("\n### ").append(family).append("\n\n| Call | Evaluated |\n| --- | --- |\n");
      known
          .select(signature -> signature.family().equals(family))
          .collect(FunctionListTest::row)
          .distinct()
          .forEach(text::append);
    }
    return text.append("\n### declined\n\n")
        .append(declined.collect(Signature::name).makeString("`", "`,\n`", "`.\n"))
        .toString();
  }

  private static String row(Signature signature) {
    return "| `"
        + signature.toString().replace("|", "\\|")
        + "` | "
        + (signature.isEvaluable() || signature.kind() == Routine.Kind.WINDOW ? "yes" : "")
        + " |\n";
  }
}
