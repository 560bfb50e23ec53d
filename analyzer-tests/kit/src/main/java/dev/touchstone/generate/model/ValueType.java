package dev.touchstone.generate.model;

import java.util.List;

/** The types of generated columns. A numeric expression may turn out narrower than was asked. */
public enum ValueType {
  INT("INT", "1", "2", "0", "3", "-1"),
  BIGINT("BIGINT", "1", "2", "0", "10", "-3"),
  DECIMAL("DECIMAL(6,2)", "1.00", "2.5", "0.25", "-1.75"),
  DOUBLE("DOUBLE", "1.0D", "0.5D", "2.0D", "-1.5D"),
  STRING("STRING", "'a'", "'b'", "'ab'", "''", "'1'"),
  BOOLEAN("BOOLEAN", "true", "false"),
  DATE("DATE", "DATE'2024-02-29'", "DATE'2024-03-01'", "DATE'1999-12-31'"),
  ARRAY(
      "ARRAY<INT>", "array(1, 2)", "array(3)", "array(2, NULL, 2)", "CAST(array() AS ARRAY<INT>)"),
  STRUCT(
      "STRUCT<a: INT, b: STRING>",
      "named_struct('a', 1, 'b', 'a')",
      "named_struct('a', 2, 'b', CAST(NULL AS STRING))");

  private final String sql;

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes it.
  private final List<String> literals;

  ValueType(String sql, String... literals) {
    this.sql = sql;
    this.literals = List.of(literals);
  }

  /** The type as Spark's DDL spells it. */
  public String sql() {
    return sql;
  }

  /** A few literals: few, so that joins and groups find equal values. */
  public List<String> literals() {
    return literals;
  }

  public boolean isNumeric() {
    return compareTo(DOUBLE) <= 0;
  }

  /** Whether a value of the other type may stand where this one is asked for. */
  public boolean accepts(ValueType other) {
    return this == other || (isNumeric() && other.compareTo(this) < 0);
  }
}
