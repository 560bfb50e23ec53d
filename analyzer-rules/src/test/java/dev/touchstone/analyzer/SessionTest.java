package dev.touchstone.analyzer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What the case files cannot hold, since Spark has no answer to it: marks, limits and our own
 * faults.
 */
class SessionTest {
  private static final Session TABLE = Session.empty().apply("CREATE TABLE t(a INT)");

  @Test
  void aSessionIsNotChangedByItsSuccessors() {
    Session dropped = TABLE.apply("DROP TABLE t");

    assertThat(TABLE.analyze("TABLE t")).isInstanceOf(Outcome.Resolved.class);
    assertThat(dropped.analyze("TABLE t")).isInstanceOf(Outcome.Rejected.class);
  }

  @Test
  void aRejectionHasPlainValuesAndLeavesTheSession() {
    Outcome.Rejected rejected =
        (Outcome.Rejected) TABLE.analyze("CREATE TABLE u AS\nSELECT aa, z FROM t");

    assertThat(rejected.error().condition()).isEqualTo("UNRESOLVED_COLUMN.WITH_SUGGESTION");
    assertThat(rejected.error().sqlState()).hasValue("42703");
    assertThat(rejected.error().line()).hasValue(2);
    assertThat(rejected.error().position()).hasValue(7);
    assertThat(rejected.error().suggestions()).containsExactly("a");
    assertThat(rejected.others()).hasSize(1);
    assertThat(rejected.next()).isSameAs(TABLE);
    assertThatThrownBy(() -> TABLE.apply("DROP TABLE u"))
        .hasMessageContaining("TABLE_OR_VIEW_NOT_FOUND");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          CREATE TABLE u USING csv LOCATION '/u'           | TABLE u                 | TABLE t
          CREATE TABLE u USING parquet AS SELECT struct()  | TABLE u                 | TABLE t
          CREATE TABLE u USING orc OPTIONS (compression 'lzo') AS TABLE t | TABLE u  | TABLE t
          CREATE TEMP VIEW t AS SELECT reflect('a', 'b')   | TABLE t                 | TABLE default.t
          CREATE FUNCTION a() RETURN reflect('a', 'b')     | SELECT a()              | SELECT a FROM t
          """)
  void aDeclinedCommandMarksWhatMayDependOnIt(
      String command, String dependent, String independent) {
    Outcome outcome = TABLE.analyze(command);

    assertThat(outcome).isInstanceOf(Outcome.Unsupported.class);
    assertThat(outcome.next().analyze(dependent)).isInstanceOf(Outcome.Unsupported.class);
    assertThat(outcome.next().analyze(independent))
        .isInstanceOfAny(Outcome.Resolved.class, Outcome.Accepted.class);
  }

  @Test
  void aMarkGoesWhenItsCauseDoes() {
    Session table = TABLE.apply("CREATE TABLE u USING csv LOCATION '/u'").apply("DROP TABLE u");

    assertThat(table.analyze("TABLE u")).isInstanceOf(Outcome.Rejected.class);
  }

  @Test
  void aScriptMayChangeAnythingAndAQueryNothing() {
    assertThat(TABLE.apply("EXECUTE IMMEDIATE reflect('a', 'b')").analyze("TABLE t"))
        .isInstanceOf(Outcome.Unsupported.class);
    assertThat(TABLE.analyze("SELECT reflect('a', 'b')").next()).isSameAs(TABLE);
  }

  @Test
  void aDeclinedWriteLeavesTheRowsUnknown() {
    Session session = TABLE.apply("INSERT INTO t SELECT length(reflect('a', 'b'))");

    assertThat(session.catalog().entry(new Location(Catalog.DEFAULT_NAMESPACE, "t")))
        .isInstanceOfSatisfying(Table.class, table -> assertThat(table.hasKnownRows()).isFalse());
  }

  @Test
  void viewsThatDoubleAreMadeButNotExpanded() {
    Session session = stack(40, "SELECT a FROM %1$s UNION ALL SELECT a FROM %1$s");

    assertThat(session.analyze("TABLE v5")).isInstanceOf(Outcome.Resolved.class);
    assertThat(condition(session.analyze("TABLE v40"))).isEqualTo("LIMIT_EXCEEDED");
  }

  @Test
  void viewsNestAHundredDeep() {
    Session session = stack(100, "SELECT a FROM %s");

    assertThat(session.analyze("TABLE v99")).isInstanceOf(Outcome.Resolved.class);
    assertThat(condition(session.analyze("TABLE v100"))).isEqualTo("VIEW_EXCEED_MAX_NESTED_DEPTH");
  }

  @Test
  void aDeepTreeNeedsNoLargeStackOfTheCaller() {
    Outcome outcome = TABLE.analyze("SELECT a" + " + a".repeat(20_000) + " AS sum FROM t");

    assertThat(((Outcome.Resolved) outcome).planText()).contains(" AS sum#");
  }

  @Test
  void anExceptionThatEscapesIsReportedAsOurs() {
    Session broken =
        TABLE.withStrategy(
            (batch, scoping, listener) -> {
              throw new IllegalStateException("planted");
            });

    assertThat(((Outcome.Unsupported) broken.analyze("TABLE t")).feature())
        .startsWith("internal error in Touchstone")
        .contains("planted");
  }

  /** The view v0, then v1 over it, and so on. */
  private static Session stack(int levels, String query) {
    Session session = TABLE.apply("CREATE VIEW v0 AS TABLE t");
    for (int level = 1; level <= levels; level++) {
      session =
          session.apply("CREATE VIEW v" + level + " AS " + query.formatted("v" + (level - 1)));
    }
    return session;
  }

  private static String condition(Outcome outcome) {
    return ((Outcome.Rejected) outcome).error().condition();
  }

  @Test
  void aSettingThatIsNotModelledDeclinesOnlyWhatItCanReach() {
    Session session = TABLE.apply("SET spark.sql.legacy.inSubqueryNullability=true");

    assertThat(session.analyze("SELECT 1 IN (SELECT 1)")).isInstanceOf(Outcome.Unsupported.class);
    assertThat(session.analyze("SELECT nope FROM t")).isInstanceOf(Outcome.Rejected.class);
    assertThat(session.apply("RESET").analyze("SELECT 1 IN (SELECT 1)"))
        .isInstanceOf(Outcome.Resolved.class);
  }

  @Test
  void aSettingThatChangesOnlyValuesStopsOnlyTheirEvaluation() {
    Session session = TABLE.apply("SET spark.sql.legacy.truncateForEmptyRegexSplit=true");

    assertThat(session.analyze("SELECT split('a', '')")).isInstanceOf(Outcome.Resolved.class);
    assertThat(session.analyze("VALUES (length('a'))")).isInstanceOf(Outcome.Resolved.class);
    assertThat(session.analyze("VALUES (split('a', ''))")).isInstanceOf(Outcome.Unsupported.class);
  }
}
