package dev.touchstone.generate.value;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.function.Signature;
import dev.touchstone.version.SparkVersion;
import java.util.List;
import org.junit.jupiter.api.Test;

class FormsTest {
  private static final Forms FORMS = Forms.of(SparkVersion.LATEST);

  @Test
  void everyValueHasExactlyItsTypeAndCanBeStored() {
    for (Domain domain : FORMS.domains().types()) {
      Outcome row = Session.empty().analyze("SELECT " + String.join(", ", domain.literals()));
      assertThat(row)
          .as(domain.name())
          .isInstanceOfSatisfying(
              Outcome.Resolved.class,
              query ->
                  assertThat(
                          query
                              .schema()
                              .fields()
                              .collect(field -> field.type().asNullable())
                              .distinct()
                              .castToList())
                      .containsExactly(domain.type()));
      assertThat(Session.empty().analyze("CREATE TABLE t(a " + domain.type().sql() + ")"))
          .isInstanceOf(Outcome.Accepted.class);
    }
  }

  /** A function that this names needs a line in calls.txt, or a type in values.txt. */
  @Test
  void nearlyEveryFunctionThatIsNotDeclinedHasAForm() {
    FunctionTable table = FunctionTable.of(Dialect.LATEST);
    List<String> known =
        FORMS.functions().stream()
            .filter(name -> !table.overloads(name).allSatisfy(Signature::isDeclined))
            .toList();
    // Spark's defaults reject the functions of TIME.
    assertThat(known)
        .filteredOn(name -> !name.contains("time") && FORMS.of(name).isEmpty())
        .hasSizeLessThan(known.size() / 50);
  }

  @Test
  void aSignatureAloneGivesTheTypesThatFit() {
    assertThat(FORMS.of("array_contains"))
        .map(form -> form.arguments().stream().map(argument -> argument.domain().name()).toList())
        .contains(List.of("ARRAY<DOUBLE>", "DOUBLE"), List.of("ARRAY<ARRAY<INT>>", "ARRAY<INT>"));
  }

  @Test
  void everyRelationalFeatureResolves() {
    assertThat(FormLine.read("queries.txt"))
        .allSatisfy(
            line ->
                assertThat(line.forms("", FORMS.domains(), new FormBinder(SparkVersion.LATEST)))
                    .as(line.text())
                    .isNotEmpty());
  }
}
