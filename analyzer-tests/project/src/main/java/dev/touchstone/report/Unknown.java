package dev.touchstone.report;

/**
 * Something that a project does not tell, and around which the rest was checked.
 *
 * @param name its name, or its place in a file
 */
public record Unknown(Kind kind, String name) {
  /** Each has the words for one and for several, and says how to supply what is missing. */
  public enum Kind {
    VARIABLE(
        "variable",
        "variables",
        "Give values with --var, or under [variables] in touchstone.toml."),
    PARAMETER(
        "parameter",
        "parameters",
        "Give values with --param or --arg, or under [parameters] in touchstone.toml."),
    TABLE(
        "table's columns",
        "tables' columns",
        "Give their DDL with --catalog. The catalog command writes it."),
    FUNCTION(
        "function",
        "functions",
        "Declare signatures with --udf, or under functions in touchstone.toml."),
    FILES(
        "statement that depends on files",
        "statements that depend on files",
        "Declare the columns that they hold."),
    TEXT(
        "clause or statement that a variable shapes",
        "clauses or statements that a variable shapes",
        "Give the variable a value. Render Jinja first, as dbt compile does."),
    CODE(
        "piece of code that could not be read",
        "pieces of code that could not be read",
        "Give spark.sql a literal or an f-string, and %run a notebook of the project."),
    ENCODING(
        "guessed encoding",
        "guessed encodings",
        "Save as UTF-8, or name it with --encoding or in touchstone.toml.");

    final String one;
    final String several;
    final String advice;

    Kind(String one, String several, String advice) {
      this.one = one;
      this.several = several;
      this.advice = advice;
    }
  }
}
