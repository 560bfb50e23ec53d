package dev.touchstone.report;

import dev.touchstone.analyzer.Diagnostic;

/** What a SARIF log says of one condition. */
record SarifRule(String id, String description, String help) {
  static final SarifRule UNREADABLE =
      new SarifRule(
          Unreadable.CONDITION,
          "Touchstone could not read a file or a folder, so nothing in it was checked.",
          "The message names the cause. If the file is no part of the project, list it in .gitignore.");

  static SarifRule of(Diagnostic diagnostic) {
    if (diagnostic.fault().isUnsupported()) {
      return new SarifRule(
          diagnostic.condition(),
          "Touchstone does not know Spark's answer for a statement, which may be right or wrong.",
          "The message names the feature. Try the statement on Spark itself.");
    }
    String sqlState = diagnostic.sqlState().map(state -> " (SQLSTATE " + state + ")").orElse("");
    return new SarifRule(
        diagnostic.condition(),
        "A statement fails on Spark SQL, or makes a view fail: "
            + diagnostic.condition()
            + sqlState
            + ".",
        "The message names the mistake. If the SQL is right, give `touchstone check` what it relies"
            + " on: tables with `--catalog`, functions with `--udf`, settings with `--conf` and"
            + " variables with `--var`.");
  }
}
