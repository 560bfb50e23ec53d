package dev.touchstone;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.core.importer.Locations;
import dev.touchstone.error.Feature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Dependencies point one way, among modules and among packages, and no method is left over. */
class ArchitectureTest {
  private static final String[] CORE =
      packages(
          "resource version tree error config type expression catalog plan statement parse print rewrite"
              + " syntax script");
  private static final String[] RULES =
      packages("coercion function scope rule check command platform analyzer lineage");
  private static final String[] KIT =
      packages("transcript evaluate generate engine compare reduce junit fuzz conform");
  private static final String[] PROJECT = packages("project explain report upgrade impact lsp");
  private static final String[] LIBRARIES = {
    "java..",
    "javax.annotation..",
    "javax.crypto..",
    "javax.xml..",
    "org.w3c.dom..",
    "org.xml.sax..",
    "com.fasterxml.jackson.core..",
    "com.ibm.icu..",
    "com.univocity..",
    "org.apache.datasketches..",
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

  /** Plain Spark meets the platforms only through its seams, and a session knows them by name. */
  @Test
  void onlyThePlatformsKnowEachOther() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.touchstone.platform..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.touchstone.platform.*")
        .check(PRODUCT);
  }

  @Test
  void theKitAndTheProjectDoNotKnowEachOther() {
    assertApart(KIT, PROJECT);
    assertApart(PROJECT, KIT);
  }

  /** The command ships neither framework, so it must not reach a class that needs one. */
  @Test
  void onlyTheBridgesKnowTestFrameworks() {
    noClasses()
        .that()
        .haveNameNotMatching("dev.touchstone.(junit[.]|generate.SqlArbitraries).*")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("(org.junit|net.jqwik|dev.touchstone.(junit|generate.SqlArbitraries)).*")
        .check(PRODUCT);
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

  /** A string may have any collation, so its type is asked {@code isString()}. */
  @Test
  void nothingComparesWithThePlainString() throws IOException {
    Pattern comparison =
        Pattern.compile(
            "([=!]=|equals\\()\\s*(AtomicType\\.)?STRING\\b|(?<![\\w.])(AtomicType\\.)?STRING(\\s*[=!]=|\\.equals)");
    try (Stream<Path> files = Files.walk(Path.of("../.."))) {
      assertThat(
              files.filter(
                  file -> file.toString().matches(".*src.main.java.*(?<!AtomicType)\\.java")))
          .isNotEmpty()
          .allSatisfy(
              file ->
                  assertThat(comparison.matcher(Files.readString(file)).find())
                      .as("%s", file)
                      .isFalse());
    }
  }

  /** The public API counts as used where a test uses it. */
  @Test
  void everyMethodIsUsed() throws IOException {
    Map<String, List<JavaClass>> targets =
        new ClassFileImporter()
            .importLocations(productAndTests()).stream()
                .flatMap(each -> each.getAccessesFromSelf().stream())
                .collect(
                    groupingBy(JavaAccess::getName, mapping(JavaAccess::getTargetOwner, toList())));

    assertThat(PRODUCT.stream().flatMap(each -> each.getMethods().stream()))
        .filteredOn(method -> !isForOthers(method))
        .filteredOn(
            method ->
                targets.getOrDefault(method.getName(), List.of()).stream()
                    .noneMatch(target -> areRelated(target, method.getOwner())))
        .isEmpty();
  }

  /** The page of errors lists them all as declined. */
  @Test
  void everyFeatureIsDeclinedSomewhere() {
    JavaClass features = PRODUCT.get(Feature.class);

    assertThat(features.getFields())
        .filteredOn(field -> field.getRawType().equals(features))
        .filteredOn(
            field ->
                field.getAccessesToSelf().stream()
                    .allMatch(access -> access.getOriginOwner().equals(features)))
        .isEmpty();
  }

  /** The tests of the other modules are built by now, but are not on the class path. */
  private static Set<Location> productAndTests() throws IOException {
    Set<Location> locations = new HashSet<>(Locations.ofPackage("dev.touchstone"));
    try (Stream<Path> folders =
        Files.find(Path.of("../.."), 4, (path, unused) -> path.endsWith("target/test-classes"))) {
      folders.map(Location::of).forEach(locations::add);
    }
    return locations;
  }

  /** Whether the language, a library or Immutables asks for the method. */
  private static boolean isForOthers(JavaMethod method) {
    JavaClass owner = method.getOwner();
    return Set.of("main", "values", "valueOf").contains(method.getName())
        || (owner.isRecord() && owner.tryGetField(method.getName()).isPresent())
        || method.getModifiers().contains(JavaModifier.SYNTHETIC)
        || owner.getName().contains(".Immutable")
        || owner.getAllClassesSelfIsAssignableTo().stream()
            .filter(parent -> !parent.getPackageName().startsWith("dev.touchstone"))
            .flatMap(parent -> parent.getMethods().stream())
            .anyMatch(inherited -> inherited.getName().equals(method.getName()));
  }

  private static boolean areRelated(JavaClass one, JavaClass other) {
    return one.isAssignableTo(other.getName()) || other.isAssignableTo(one.getName());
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

  private static void assertApart(String[] module, String[] other) {
    noClasses()
        .that()
        .resideInAnyPackage(module)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(other)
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
