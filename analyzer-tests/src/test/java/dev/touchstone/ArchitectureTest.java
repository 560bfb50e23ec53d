package dev.touchstone;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Dependencies point one way, among modules and among packages. */
class ArchitectureTest {
  private static final String[] CORE =
      packages(
          "resource tree error config type expression catalog plan statement parse print rewrite");
  private static final String[] RULES =
      packages("coercion function scope rule check command analyzer lineage");
  private static final String[] LIBRARIES = {
    "java..",
    "javax.annotation..",
    "org.eclipse.collections..",
    "org.jspecify..",
    "org.immutables.."
  };

  private static final String TEST_CLASSES =
      Location.of(ArchitectureTest.class.getProtectionDomain().getCodeSource().getLocation())
          .asURI()
          .getRawPath();

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains(TEST_CLASSES))
          .importPackages("dev.touchstone");

  /** A package and those below it count as one, as a node and its kinds know each other. */
  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.touchstone.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void theTermsKnowNothingButThemselves() {
    assertClosed(CORE, CORE);
  }

  @Test
  void theRulesKnowNothingButTheTerms() {
    assertClosed(RULES, union(CORE, RULES));
  }

  @Test
  void nothingDependsOnTheCommandLine() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.touchstone.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.touchstone.cli..", "picocli..")
        .check(PRODUCT);
  }

  private static void assertClosed(String[] module, String[] allowed) {
    classes()
        .that()
        .resideInAnyPackage(module)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(union(allowed, LIBRARIES))
        .check(PRODUCT);
  }

  private static String[] packages(String names) {
    return Arrays.stream(names.split(" "))
        .map(name -> "dev.touchstone." + name + "..")
        .toArray(String[]::new);
  }

  private static String[] union(String[] first, String[] second) {
    return Stream.concat(Arrays.stream(first), Arrays.stream(second)).toArray(String[]::new);
  }
}
