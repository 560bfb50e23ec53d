package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code check} finds in scripts, functions and computed text. */
class CheckedRoutinesTest {
  private final Folder folder;

  CheckedRoutinesTest(@TempDir Path path) throws IOException {
    folder = new Folder(path);
    folder.write("tables.sql", "CREATE TABLE t(a INT) USING parquet");
  }

  @Test
  void everyBranchOfAScriptIsRead() throws IOException {
    folder.write(
        "s.sql",
        """
        BEGIN
          DECLARE i INT DEFAULT 0;
          DECLARE EXIT HANDLER FOR SQLEXCEPTION SELECT no FROM t;
          IF false THEN SELECT no, i FROM t;
          ELSEIF no THEN SELECT a FROM t;
          ELSE SET i = no;
          END IF;
          FOR r AS SELECT a FROM t DO
            SELECT r.a, i;
            SELECT r.no;
          END FOR;
        END;
        SELECT i;
        """);

    assertThat(folder.problems())
        .map(problem -> problem.replace(" UNRESOLVED_COLUMN", ""))
        .containsExactly("s.sql:3", "s.sql:4", "s.sql:5", "s.sql:6", "s.sql:10", "s.sql:13");
  }

  @Test
  void aMistakeInABodyIsReportedOnceAndNotAtItsCalls() throws IOException {
    folder.write("a.sql", "SELECT bad(a), good(a) FROM t;\nSELECT good(1, 2);");
    folder.write(
        "f.sql",
        """
        CREATE FUNCTION good(x INT) RETURNS INT RETURN x + 1;
        CREATE FUNCTION bad(x INT) RETURNS INT RETURN y + 1;
        """);

    assertThat(folder.problems())
        .containsExactly("a.sql:2 WRONG_NUM_ARGS", "f.sql:2 UNRESOLVED_COLUMN");
  }

  @Test
  void computedNamesAndTextAreFollowed() throws IOException {
    folder.write(
        "v.sql",
        """
        DECLARE name STRING DEFAULT 't';
        DECLARE n INT;
        SET VAR n = (SELECT max(a) FROM t);
        SELECT a FROM IDENTIFIER(name) WHERE a > n;
        SELECT no FROM IDENTIFIER(name);
        EXECUTE IMMEDIATE 'SELECT no FROM ' || name || ' WHERE a = ?' USING n;
        """);

    assertThat(folder.problems())
        .containsExactly("v.sql:5 UNRESOLVED_COLUMN", "v.sql:6 UNRESOLVED_COLUMN");
  }
}
