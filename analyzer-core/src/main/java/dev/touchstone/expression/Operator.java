package dev.touchstone.expression;

/** The calls that have a syntax of their own. Each is an entry of the function table. */
public enum Operator {
  OR("or"),
  AND("and"),
  NOT("not"),
  /** {@code a <> b} is NOT of this. */
  EQUAL("="),
  NULL_SAFE_EQUAL("<=>"),
  LESS("<"),
  LESS_OR_EQUAL("<="),
  GREATER(">"),
  GREATER_OR_EQUAL(">="),
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/"),
  REMAINDER("%"),
  INTEGRAL_DIVIDE("div"),
  NEGATE("unary -"),
  POSITIVE("unary +"),
  BIT_AND("&"),
  BIT_OR("|"),
  BIT_XOR("^"),
  BIT_NOT("~"),
  SHIFT_LEFT("<<"),
  SHIFT_RIGHT(">>"),
  SHIFT_RIGHT_UNSIGNED(">>>"),
  CONCAT("concat"),
  IS_NULL("isnull"),
  IS_NOT_NULL("isnotnull"),
  IS_UNKNOWN("is unknown"),
  IS_NOT_UNKNOWN("is not unknown"),
  /** The value, then the list. */
  IN("in"),
  /** The value, the lower bound, the upper bound. */
  BETWEEN("between"),
  /** Condition and value by turns, then the ELSE value if any. {@code CASE x WHEN} uses EQUAL. */
  CASE("when"),
  /** The value, the pattern, then the ESCAPE literal if any. */
  LIKE("like"),
  ILIKE("ilike"),
  RLIKE("rlike"),
  /** The value, then string literals. */
  LIKE_ALL("like all"),
  LIKE_ANY("like any"),
  NOT_LIKE_ALL("not like all"),
  NOT_LIKE_ANY("not like any"),
  /** {@code (a, b)} and {@code struct(a, b AS c)}. */
  ROW("row constructor"),
  /** A value, then a string with the collation that the value takes if it was given none. */
  DEFAULT_COLLATION("default collation"),
  /** {@code variant:path}, with the path as a string literal. */
  VARIANT_PATH(":"),
  /** {@code array[index]} and {@code map[key]}. */
  SUBSCRIPT("[]");

  private final String routineName;

  Operator(String routineName) {
    this.routineName = routineName;
  }

  public String routineName() {
    return routineName;
  }
}
