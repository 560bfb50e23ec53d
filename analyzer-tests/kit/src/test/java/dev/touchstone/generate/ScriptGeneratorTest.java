package dev.touchstone.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Analyzer;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.evaluate.Database;
import dev.touchstone.generate.model.Aim;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.GeneratedRelation;
import dev.touchstone.generate.model.Mistake;
import dev.touchstone.generate.model.Profile;
import dev.touchstone.rewrite.StepListener;
import dev.touchstone.type.AtomicType;
import dev.touchstone.version.SparkVersion;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the seeded series promises. */
class ScriptGeneratorTest {
  private static final ScriptGenerator GENERATOR = new ScriptGenerator(1, Profile.SPARK);

  @Test
  void aQueryDependsOnItsSeedAndNumberAlone() {
    List<String> together = GENERATOR.queries(3).stream().map(GeneratedQuery::toString).toList();

    assertThat(LongStream.range(300, 400).parallel().mapToObj(n -> GENERATOR.query(n).toString()))
        .containsExactlyElementsOf(together);
    assertThat(new ScriptGenerator(2, Profile.SPARK).query(300).toString()).isNotIn(together);
  }

  @Test
  void everyQueryRuleFiresWithinTenThousandQueries() {
    Set<String> silent = new TreeSet<>(Analyzer.ruleNames());
    StepListener listener = (rule, before, after, scope) -> silent.remove(rule);
    for (int script = 0; script < 100 && !silent.isEmpty(); script++) {
      Session session = Session.empty();
      for (String command : GENERATOR.catalog(script).setUp()) {
        session = session.analyze(command, listener).next();
      }
      for (GeneratedQuery query : GENERATOR.queries(script)) {
        session.analyze(query.sql(), listener);
      }
    }

    assertThat(silent).isEmpty();
  }

  @Test
  void plantedMistakesAreRejectedAndNearlyAllElseResolves() {
    Set<Mistake> seen = EnumSet.noneOf(Mistake.class);
    ScriptGenerator generator = new ScriptGenerator(1, Profile.SPARK.without(Feature.ANY_FUNCTION));
    int resolved = 0;
    for (int script = 0; script < 30; script++) {
      Session session = sessionOf(generator.catalog(script));
      for (GeneratedQuery query : generator.queries(script)) {
        Outcome outcome = session.analyze(query.sql());
        resolved += outcome instanceof Outcome.Resolved ? 1 : 0;
        query.mistake().ifPresent(seen::add);
        if (query.mistake().isPresent()) {
          assertThat(outcome).as("%s", query).isInstanceOf(Outcome.Rejected.class);
        }
      }
    }

    assertThat(seen).containsExactly(Mistake.values());
    assertThat(resolved).isGreaterThan(2_700);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          CTES;           \\bWITH (?!ROLLUP|ORDINALITY)
          SET_OPERATIONS; UNION|INTERSECT|(?<!\\* )EXCEPT
          SUBQUERIES;     (EXISTS| IN|[=<>]) \\((SELECT|WITH)
          AGGREGATES;     GROUP BY|PIVOT|count\\(\\*\\)(?! OVER)
          WINDOWS;        \\bOVER\\b
          NESTED_TYPES;   (array|struct|map)\\(
          MIXED_TYPES;    DECIMAL|DOUBLE|DATE'
          """)
  void aFeatureThatIsLeftOutComesBackThroughNoOther(Feature feature, String trace) {
    Profile valid = Profile.SPARK.without(Feature.MISTAKES);
    Predicate<String> hasTrace = Pattern.compile(trace).asPredicate();

    assertThat(queriesOf(valid)).anyMatch(hasTrace);
    assertThat(queriesOf(valid.without(feature)).filter(hasTrace).limit(3)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "pipes, |>",
    "unnest, UNNEST(",
    "sql_functions, f1(",
    "variables, var1",
    "identifiers, IDENTIFIER(",
    "execute_immediate, EXECUTE",
    "scripts, BEGIN",
    "writes, BY NAME"
  })
  void aFeatureOfTheLanguageIsChosenByItsName(String feature, String trace) {
    assertThat(scriptsOf(new Aim(Set.of(feature), Set.of()))).anyMatch(sql -> sql.contains(trace));
    assertThat(scriptsOf(new Aim(Set.of(), Set.of(feature, "any_function"))))
        .noneMatch(sql -> sql.contains(trace));
  }

  private static Stream<String> scriptsOf(Aim aim) {
    ScriptGenerator generator = new ScriptGenerator(1, Profile.SPARK.aimedAt(aim));
    return LongStream.range(0, 4)
        .mapToObj(generator::queries)
        .flatMap(List::stream)
        .map(GeneratedQuery::toString);
  }

  @Test
  void anOlderSparkGetsOnlyWhatItHas() {
    Predicate<String> isNewer =
        Pattern.compile("RECURSIVE|\\|>|UNNEST|f1\\(|var1|EXECUTE|BEGIN").asPredicate();
    assertThat(queriesOf(Profile.SPARK)).anyMatch(isNewer);
    assertThat(queriesOf(Profile.SPARK.on(SparkVersion.V3_5)).filter(isNewer).limit(3)).isEmpty();
  }

  private static Stream<String> queriesOf(Profile profile) {
    ScriptGenerator generator = new ScriptGenerator(1, profile);
    return LongStream.range(0, 20)
        .mapToObj(generator::queries)
        .flatMap(List::stream)
        .map(GeneratedQuery::sql);
  }

  @Test
  void tearingDownLeavesRoomForTheNextCatalog() {
    GeneratedCatalog catalog = GENERATOR.catalog(0);
    Session session = sessionOf(catalog);
    for (String statement : catalog.tearDown()) {
      session = session.apply(statement);
    }

    for (GeneratedRelation relation : catalog.relations()) {
      assertThat(session.analyze("TABLE " + relation.name())).isInstanceOf(Outcome.Rejected.class);
    }
  }

  private static Session sessionOf(GeneratedCatalog catalog) {
    Database rows = new Database();
    Session session = Session.empty().withRows(rows);
    for (String statement : catalog.setUp()) {
      Outcome outcome = session.analyze(statement);
      rows.record(outcome);
      session = outcome.next();
    }
    return session;
  }

  @Test
  void anAimKeepsToCallsOfAFunctionOnAType() {
    Aim aim = new Aim(Set.of("array_contains", "double"), Set.of());
    assertThat(
            new ScriptGenerator(1, Profile.SPARK.without(Feature.MISTAKES).aimedAt(aim)).queries(0))
        .allSatisfy(
            query -> {
              assertThat(query.functions()).contains("array_contains");
              assertThat(query.schema().orElseThrow().fields().getOnly().type())
                  .isEqualTo(AtomicType.BOOLEAN);
            });
  }

  @Test
  void anAimLeavesOutAFunctionAndAType() {
    Profile aimed = Profile.PORTABLE.aimedAt(new Aim(Set.of(), Set.of("coalesce", "bigint")));
    assertThat(new ScriptGenerator(1, aimed).queries(0))
        .map(GeneratedQuery::toString)
        .noneMatch(Pattern.compile("coalesce|BIGINT").asPredicate());
  }

  @Test
  void aUsersOwnTablesOfAnyTypeAreFilledAndQueried() {
    GeneratedCatalog own =
        GeneratedCatalog.of(
            List.of(
                "CREATE DATABASE shop",
                "CREATE TABLE shop.orders(id INT NOT NULL, `paid at` TIMESTAMP, tags MAP<STRING, FLOAT>, code CHAR(2))"),
            SparkVersion.LATEST);
    ScriptGenerator generator =
        new ScriptGenerator(1, Profile.SPARK.without(Feature.MISTAKES), own);
    assertThat(generator.catalog(0).setUp())
        .last()
        .asString()
        .startsWith("INSERT INTO shop.orders VALUES");
    assertThat(generator.queries(0))
        .filteredOn(query -> query.sql().contains("shop.orders") && query.schema().isPresent())
        .hasSizeGreaterThan(75);
  }
}
