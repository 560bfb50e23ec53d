package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check}, as a user runs it. */
class CheckCommandTest {
  private static final Path EXAMPLE = Path.of("../../examples/project");
  private static final Pattern PROBLEM =
      Pattern.compile(
          "(?m)^\\S.*?([^/\\\\\n]+:\\d+:\\d+): (?:error: .*\\[(.+)]|(unsupported): .*)$");

  @TempDir Path folder;

  @Test
  void theExampleProjectPasses() {
    assertThat(Invocation.of("check", EXAMPLE.toString()))
        .isEqualTo(
            new Invocation(
                0, "Checked 28 statements in 23 files: 0 errors." + System.lineSeparator(), ""));
  }

  @Test
  void tenPlantedMistakesAreReportedAndNothingElse() throws IOException {
    try (Stream<Path> files = Files.walk(EXAMPLE)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        write(EXAMPLE.relativize(file).toString(), Files.readString(file));
      }
    }
    plant("jobs/close_orders.sql", "SET status", "SET state");
    plant("jobs/load_revenue.sql", "SELECT country, revenue, day", "SELECT country, revenue");
    plant("reports/best_customers.sql", "mask_email(c.email)", "mask_emial(c.email)");
    plant("reports/best_customers.sql", "SELECT c.name", "SELECT c.nmae");
    plant("reports/channels.sql", "ROLLUP (channel, day)", "day");
    plant("reports/popular_tags.sql", "web.clicks", "web.click");
    plant("reports/revenue_trend.sql", "ORDER BY day) AS", "ORDER BY day AS");
    plant("reports/unsold_products.sql", "c.path", "c.paths");
    plant("views/category_paths.sql", "parent_id IS NULL", "parent_id");
    plant("views/customer_value.sql", "sum(t.total)", "sum(t.total, 2)");

    assertThat(problems())
        .containsExactly(
            "close_orders.sql:5:52 UNRESOLVED_COLUMN.WITH_SUGGESTION",
            "load_revenue.sql:4:1 INSERT_COLUMN_ARITY_MISMATCH.NOT_ENOUGH_DATA_COLUMNS",
            "best_customers.sql:1:8 UNRESOLVED_COLUMN.WITH_SUGGESTION",
            "best_customers.sql:1:16 UNRESOLVED_ROUTINE",
            "channels.sql:1:8 MISSING_AGGREGATION",
            "popular_tags.sql:2:6 TABLE_OR_VIEW_NOT_FOUND",
            "revenue_trend.sql:1:85 PARSE_SYNTAX_ERROR",
            "unsold_products.sql:1:16 UNRESOLVED_COLUMN.WITH_SUGGESTION",
            "category_paths.sql:3:3 DATATYPE_MISMATCH.FILTER_NOT_BOOLEAN",
            "customer_value.sql:2:54 WRONG_NUM_ARGS.WITHOUT_SUGGESTION");
  }

  @Test
  void aMistakeInADefinitionIsNotRepeatedForItsUsers() throws IOException {
    write(
        "a.sql",
        "CREATE VIEW outer_view AS SELECT * FROM inner_view;\nSELECT name FROM outer_view");
    write("b.sql", "CREATE VIEW inner_view AS SELECT nmae FROM t;\nCREATE TABLE broken(a INT,)");
    write("c.sql", "CREATE TABLE t(name STRING);\nSELECT nothing(a) FROM broken");

    assertThat(problems())
        .containsExactly(
            "b.sql:1:34 UNRESOLVED_COLUMN.WITH_SUGGESTION",
            "b.sql:2:27 PARSE_SYNTAX_ERROR",
            "c.sql:2:8 UNRESOLVED_ROUTINE");
  }

  @Test
  void aFaultyConditionHidesNoMistakeAboveIt() throws IOException {
    write(
        "a.sql",
        """
        CREATE TABLE t(a INT, on INT);
        WITH c AS (SELECT a, on FROM t WHERE n1 IS NULL)
        SELECT n2, count(*) FROM c JOIN t ON c.a = t.n3
        WHERE EXISTS (SELECT n4 FROM t WHERE n5 = 1) GROUP BY c.a;
        SELECT a, sum(a) FROM t WHERE a = n6;
        SELECT (SELECT max(a) FROM t i WHERE i.a = o.n7 AND a > 0 GROUP BY a HAVING o.a > 0) FROM t o
        """);

    assertThat(problems())
        .map(problem -> problem.replace(" UNRESOLVED_COLUMN.WITH_SUGGESTION", ""))
        .containsExactly(
            "a.sql:2:38",
            "a.sql:3:8",
            "a.sql:3:44",
            "a.sql:4:22",
            "a.sql:4:38",
            "a.sql:5:1 MISSING_GROUP_BY",
            "a.sql:5:35",
            "a.sql:6:44");
  }

  @Test
  void aKeywordThatStartsNoConditionIsPassedOver() throws IOException {
    write("a.sql", "SET spark.sql.ansi.enabled = on :x");

    assertThat(problems()).singleElement().asString().contains("INVALID_CONF_VALUE");
  }

  @Test
  void anInsertIntoNothingStillHasItsQueryChecked() throws IOException {
    write("a.sql", "INSERT INTO nothing SELECT DEFAULT, z");

    assertThat(problems())
        .containsExactly(
            "a.sql:1:13 TABLE_OR_VIEW_NOT_FOUND",
            "a.sql:1:37 UNRESOLVED_COLUMN.WITHOUT_SUGGESTION");
  }

  @Test
  void aCycleIsNamedOnce() throws IOException {
    write("a.sql", "CREATE VIEW a AS SELECT * FROM b");
    write("b.sql", "CREATE VIEW b AS SELECT * FROM a");
    write("c.sql", "SELECT * FROM a");

    assertThat(problems()).containsExactly("b.sql:1:1 RECURSIVE_VIEW");
    assertThat(check().out())
        .containsPattern(
            "default.a \\(.*a.sql:1:1\\) -> .*default.b \\(.*b.sql:1:1\\) -> spark_catalog.default.a");
  }

  @Test
  void filesMayNeedEachOtherWhereTheirStatementsDoNot() throws IOException {
    write("a.sql", "CREATE VIEW top AS SELECT * FROM middle; CREATE TABLE bottom(a INT)");
    write("b.sql", "CREATE VIEW middle AS SELECT * FROM bottom");
    write("c.sql", "CREATE OR REPLACE TABLE bottom AS SELECT * FROM top");

    assertThat(problems()).isEmpty();
  }

  @Test
  void withinAFileOrderCounts() throws IOException {
    write(
        "a.sql",
        "TABLE t;\nCREATE TABLE t(a INT);\nCREATE VIEW v AS TABLE t;\nDROP TABLE t;\nTABLE v");

    assertThat(problems())
        .containsExactly("a.sql:1:7 TABLE_OR_VIEW_NOT_FOUND", "a.sql:5:1 TABLE_OR_VIEW_NOT_FOUND");
  }

  @Test
  void eachFileHasItsOwnSettingsDatabaseAndTemporaryViews() throws IOException {
    write(
        "a.sql",
        "SET spark.sql.caseSensitive=true; USE d; CREATE TEMP VIEW v AS SELECT 1 AS a; CREATE TABLE t(a INT);\nSELECT A FROM v");
    write("b.sql", "CREATE TEMP VIEW v AS SELECT 1 AS b; SELECT B FROM v; TABLE d.t;\nTABLE t");

    assertThat(problems())
        .containsExactly(
            "a.sql:2:8 UNRESOLVED_COLUMN.WITH_SUGGESTION", "b.sql:2:7 TABLE_OR_VIEW_NOT_FOUND");
  }

  @Test
  void twoFilesCannotBothCreateATableThatTheyKeep() throws IOException {
    for (String file : List.of("a.sql", "b.sql")) {
      write(file, "CREATE TABLE scratch(a INT); DROP TABLE scratch;\nCREATE TABLE kept(a INT)");
    }

    assertThat(problems()).containsExactly("b.sql:2:1 TABLE_OR_VIEW_ALREADY_EXISTS");
  }

  @Test
  void aMisspeltTableGetsTheNearNamesOfOtherFiles() throws IOException {
    write("a.sql", "CREATE TABLE orders(a INT)");
    write("b.sql", "TABLE ordres");

    assertThat(check().out()).contains("Did you mean orders?");
  }

  @Test
  void aTableOfAnotherDatabaseIsSuggestedWithItsWholeName() throws IOException {
    write("a.sql", "CREATE TABLE raw.events(a INT);\nTABLE events");

    assertThat(check().out()).contains("Did you mean spark_catalog.raw.events?");
  }

  @Test
  void thePartsOfACommandHideNoMistakeOfEachOther() throws IOException {
    write(
        "a.sql",
        """
        CREATE TABLE t(a INT CHECK (n1 > 0), b INT GENERATED ALWAYS AS (n2)) USING delta;
        CREATE TABLE u(a STRING CHECK (parse_json(a) IS NOT NULL)) USING delta;
        INSERT INTO u (n3, n4) SELECT n5, a FROM u
        """);

    assertThat(problems())
        .map(problem -> problem.replace(" UNRESOLVED_COLUMN.WITH_SUGGESTION", ""))
        .containsExactly("a.sql:1:29", "a.sql:1:65", "a.sql:3:1", "a.sql:3:1", "a.sql:3:31");
  }

  @Test
  void somethingUnsupportedHidesNoMistakeBesideIt() throws IOException {
    write("a.sql", "SELECT z, (SELECT * EXCEPT (id) FROM range(1))");

    assertThat(problems())
        .containsExactly(
            "a.sql:1:8 UNRESOLVED_COLUMN.WITHOUT_SUGGESTION", "a.sql:1:11 unsupported");
  }

  @Test
  void whatIsUnsupportedMayPassButNoMistake() throws IOException {
    write("a.sql", "SET TIME ZONE LOCAL");
    assertThat(check().status()).isEqualTo(3);
    assertThat(check("--allow-unsupported").status()).isZero();

    write("b.sql", "SELECT z");
    assertThat(check("--allow-unsupported").status()).isEqualTo(1);
  }

  @Test
  void theSummaryNamesWhatIsNotKnownAndHowToSupplyIt() throws IOException {
    write("a.sql", "SELECT 1 + ${hiveconf:n}, :m");

    assertThat(check().out()).contains("1 variable: n", "--var", "1 parameter: :m", "--param");
    assertThat(check("--var", "n=1", "--param", "m=2").out()).doesNotContain("Not known");
  }

  @Test
  void aFunctionWithAVariableInItsNameServesOtherFiles() throws IOException {
    write("a.sql", "SELECT f()");
    write("b.sql", "CREATE FUNCTION ${db}.f() RETURNS INT RETURN 1");

    assertThat(problems("--var", "db=d")).isEmpty();
  }

  @Test
  void otherJsonIsPassedOverWhateverItHolds() throws IOException {
    Files.write(
        folder.resolve("latin.json"), "{\"a\": \"é\"}".getBytes(StandardCharsets.ISO_8859_1));
    write("cut.json", "{\"a\": ");
    Files.writeString(
        folder.resolve("t.json"),
        "{\"fields\": [{\"name\": \"a\", \"type\": \"long\"}], \"type\": \"struct\"}",
        StandardCharsets.UTF_16);
    write("a.sql", "SELECT a FROM t");

    assertThat(problems()).isEmpty();
  }

  @Test
  void aSchemaWithAnUnknownTypeIsRefusedInItsOwnTerms() throws IOException {
    write("t.json", "{\"type\": \"struct\", \"fields\": [{\"name\": \"a\", \"type\": \"strng\"}]}");

    assertThat(check().err()).contains("t.json: ", "the name of a type, not \"strng\"");
  }

  @Test
  void aNullInASchemaIsNoName() throws IOException {
    write("t.json", "{\"type\": \"struct\", \"fields\": [{\"name\": null, \"type\": \"long\"}]}");

    assertThat(check().err()).contains("a string under \"name\"");
  }

  @Test
  void valuesAreFilledInAndPlacesStayThoseOfTheFile() throws IOException {
    write(
        "a.sql",
        "CREATE TABLE t_prod(a INT, s STRUCT<n:INT>);\nSELECT :n + ?, ':n', z FROM t_${env} LIMIT :n");

    assertThat(problems("--var", "env=prod", "--param", "n=1000", "--arg", "2"))
        .containsExactly("a.sql:2:22 UNRESOLVED_COLUMN.WITH_SUGGESTION");
    assertThat(problems("--param", "n=1", "--arg", "2")).isEmpty();
    assertThat(problems("--var", "env=prod"))
        .containsExactly("a.sql:2:22 UNRESOLVED_COLUMN.WITH_SUGGESTION");
  }

  @Test
  void callsAreCheckedAgainstDeclaredSignatures() throws IOException {
    write(
        "a.sql",
        "CREATE TEMPORARY FUNCTION f AS 'com.example.F';\nSELECT f(id) FROM range(1) GROUP BY f(id);\nSELECT f();\nSELECT f(array(1))");

    assertThat(problems("--udf", "f(BIGINT) RETURNS STRING"))
        .containsExactly(
            "a.sql:3:8 WRONG_NUM_ARGS.WITHOUT_SUGGESTION",
            "a.sql:4:8 DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE");
    assertThat(check().status()).isZero();
    assertThat(check("--udf", "f").err()).contains("--udf f: write name(TYPE, ...) RETURNS TYPE");
  }

  @Test
  void aFileThatIsNotTextIsNamedAndTheOthersAreChecked() throws IOException {
    Files.write(folder.resolve("a.sql"), new byte[] {0x50, 0x4b, 3, 4, 0, 0, 0, (byte) 0xff});
    write("b.sql", "SELECT z");

    Invocation run = check();

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("a.sql");
    assertThat(run.out()).contains("b.sql:1:8", "1 error. 1 file could not be read.");
  }

  @Test
  void aFolderWithNoSqlIsWrongUsage() throws IOException {
    write("package.json", "{\"name\": \"not a schema\"}");

    assertThat(check().status()).isEqualTo(2);
  }

  private void write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private void plant(String name, String right, String wrong) throws IOException {
    String text = Files.readString(folder.resolve(name));
    assertThat(text).contains(right);
    write(name, text.replace(right, wrong));
  }

  private Invocation check(String... options) {
    return Invocation.of(
        Stream.concat(Stream.of("check", folder.toString()), Stream.of(options))
            .toArray(String[]::new));
  }

  /** Each problem as its file, its place and its condition. */
  private List<String> problems(String... options) {
    Invocation run = check(options);
    assertThat(run.err()).isEmpty();
    return PROBLEM
        .matcher(run.out())
        .results()
        .map(
            found ->
                found.group(1) + " " + Objects.requireNonNullElse(found.group(2), found.group(3)))
        .toList();
  }
}
