package dev.touchstone.analyzer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.type.StructField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The orders are those of Delta 4.0.0 and Iceberg 1.12.0. */
class TableFormatTest {
  private static final Session SESSION = Session.empty().lenient();

  @ParameterizedTest
  @CsvSource({
    "t, delta, region email",
    "lake.db.t, iceberg, region email",
    "lake.db.t, parquet, region email",
    "t, parquet, email region"
  })
  void onlySparksOwnTablesMovePartitionColumnsLast(String name, String format, String order) {
    Session session =
        SESSION.apply(
            "CREATE TABLE %s(region STRING, email INT) USING %s PARTITIONED BY (region)"
                .formatted(name, format));

    assertThat(columns(session, name)).isEqualTo(order);
  }

  @Test
  void aNewColumnGoesWhereItIsTold() {
    Session session =
        SESSION
            .apply("CREATE TABLE t(region STRING, email INT) USING delta PARTITIONED BY (region)")
            .apply("INSERT INTO t VALUES ('north', 1)")
            .apply("ALTER TABLE t ADD COLUMNS (z INT, y INT AFTER region, f INT FIRST)");

    assertThat(columns(session, "t")).isEqualTo("f region y email z");
  }

  private static String columns(Session session, String table) {
    Outcome.Resolved all = (Outcome.Resolved) session.analyze("SELECT * FROM " + table);
    return all.schema().fields().collect(StructField::name).makeString(" ");
  }
}
