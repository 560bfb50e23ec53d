package dev.touchstone.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spark's conditions for statements that the recorder sends to no engine. */
class WithheldCasesTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '"',
      textBlock =
          """
          SELECT (SELECT TRANSFORM(r.id) USING 'cat' AS x) FROM range(1) r => UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY.ACCESSING_OUTER_QUERY_COLUMN_IS_NOT_ALLOWED
          SELECT * FROM IDENTIFIER('t' COLLATE UTF8_LCASE) => NOT_A_CONSTANT_STRING.WRONG_TYPE
          EXECUTE IMMEDIATE 'SELECT 1' COLLATE UTF8_LCASE  => INVALID_EXPR_TYPE_FOR_QUERY_EXECUTE_IMMEDIATE
          CREATE DATABASE d LOCATION ''                    => INVALID_EMPTY_LOCATION
          """)
  void areRejected(String sql, String condition) {
    assertThat(((Outcome.Rejected) Session.empty().analyze(sql)).error().condition())
        .isEqualTo(condition);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "|",
      textBlock =
          """
          V4_3 | VIEW v AS SELECT * FROM IDENTIFIER(relation)             | INVALID_TEMP_OBJ_REFERENCE
          V4_0 | VIEW v AS SELECT * FROM IDENTIFIER(relation)             | UNRESOLVED_COLUMN.WITHOUT_SUGGESTION
          V4_3 | TEMP VIEW v AS SELECT * FROM IDENTIFIER(relation)        | NOT_A_CONSTANT_STRING.NOT_CONSTANT
          V4_3 | TEMP VIEW v AS SELECT IDENTIFIER(routine)(1) AS x        | UNRESOLVED_COLUMN.WITHOUT_SUGGESTION
          V4_3 | TEMP VIEW v AS SELECT relation FROM IDENTIFIER(relation) |
          """)
  void aViewLosesAVariableThatOnlyMakesAName(SparkVersion version, String view, String first) {
    Session session = Session.empty(version);
    List<String> conditions = new ArrayList<>();
    for (String sql :
        List.of(
            "CREATE TABLE t (a INT)",
            "DECLARE relation = 't'",
            "DECLARE routine = 'abs'",
            "CREATE " + view,
            "TABLE v")) {
      Outcome outcome = session.analyze(sql);
      assertThat(outcome).isNotInstanceOf(Outcome.Unsupported.class);
      if (outcome instanceof Outcome.Rejected rejected) {
        conditions.add(rejected.error().condition());
      }
      session = outcome.next();
    }

    assertThat(conditions.stream().findFirst()).isEqualTo(Optional.ofNullable(first));
  }

  @Test
  void aPathThatIsSetIsDeclined() {
    Session session = Session.empty().analyze("SET spark.sql.path.enabled=true").next();

    assertThat(session.analyze("SET PATH = spark_catalog.default"))
        .isInstanceOf(Outcome.Unsupported.class);
  }
}
