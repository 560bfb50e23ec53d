package dev.touchstone.cases;

import java.io.IOException;
import java.util.List;

/** The statements of all recorded cases, for tests that need a wide range of SQL. */
public final class RecordedSql {
  private RecordedSql() {}

  public static List<String> all() throws IOException {
    return CaseFile.matching("").stream()
        .flatMap(file -> file.cases().stream())
        .map(Case::sql)
        .toList();
  }
}
