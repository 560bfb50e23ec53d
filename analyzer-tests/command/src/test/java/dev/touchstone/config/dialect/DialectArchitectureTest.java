package dev.touchstone.config.dialect;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.touchstone.version.SparkVersion;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A rule puts named questions to the dialect, and never looks at its version. */
class DialectArchitectureTest {
  private static final String[] RULES =
      Stream.of(
              "type expression catalog plan parse coercion function scope rule check command platform lineage evaluate"
                  .split(" "))
          .map(name -> "dev.touchstone." + name)
          .toArray(String[]::new);

  /** The function table picks its entries by version, and hands out the result. */
  @Test
  void noRuleAsksForTheVersion() {
    noClasses()
        .that()
        .haveNameNotMatching(
            ".*(Test|Properties)([$].*)?|dev.touchstone.function.(FunctionTable|Signature|Declaration)")
        .should()
        .accessTargetWhere(
            DescribedPredicate.describe(
                "asks for or compares a version", DialectArchitectureTest::readsVersion))
        .check(new ClassFileImporter().importPackages(RULES));
  }

  /** An entry may name a version, as a constant, and do nothing else with it. */
  private static boolean readsVersion(JavaAccess<?> access) {
    JavaClass owner = access.getTargetOwner();
    return owner.isEquivalentTo(Dialect.class)
        ? Set.of("version", "of").contains(access.getName())
        : owner.isEquivalentTo(SparkVersion.class) && !access.getName().matches("V[0-9_]+");
  }
}
