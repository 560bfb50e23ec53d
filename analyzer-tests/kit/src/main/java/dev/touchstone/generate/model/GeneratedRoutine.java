package dev.touchstone.generate.model;

import java.util.List;

/**
 * A variable of the session, or a function that is written in SQL.
 *
 * @param required how many of the parameters have no default
 * @param result the columns of a table function; otherwise one, for the type of the value
 * @param setUp the statements that define it
 */
public record GeneratedRoutine(
    String name,
    Kind kind,
    List<Column> parameters,
    int required,
    List<Column> result,
    List<String> setUp) {
  /** What the name stands for. */
  public enum Kind {
    VARIABLE,
    SCALAR_FUNCTION,
    TABLE_FUNCTION
  }

  public GeneratedRoutine {
    parameters = List.copyOf(parameters);
    result = List.copyOf(result);
    setUp = List.copyOf(setUp);
  }

  String tearDown() {
    if (kind == Kind.VARIABLE) {
      return "DROP TEMPORARY VARIABLE " + name;
    }
    return (setUp.get(0).startsWith("CREATE TEMPORARY")
            ? "DROP TEMPORARY FUNCTION "
            : "DROP FUNCTION ")
        + name;
  }
}
