package dev.touchstone.function;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;

/**
 * What an entry says of its function, so that no other code tests a name. Unlike a trait, it does
 * not rise through the tree. They are in alphabetical order.
 */
public enum Property {
  /** It takes named arguments only as a table function. */
  NAMED_ONLY_IN_FROM,
  /** An error lists its arguments' types as {@code (A or B)}, and not as {@code [A, B]}. */
  LISTS_TYPES_WITH_OR,
  /** An aggregate whose result can stand in for the rows that gave it. */
  ACCUMULATES,
  /** Its arguments are conditions and values by turns, and perhaps a last value. */
  ALTERNATES_CONDITIONS,

  /** Its arguments are the elements of its result. */
  ARRAY_CONSTRUCTOR,

  /** Its arguments get one type by casts that the plan does not show. */
  COERCES_UNSEEN,
  /** An aggregate whose elements are the values of its argument, in their order. */
  COLLECTS_VALUES,
  /** Its operands may be reordered and regrouped. */
  COMMUTATIVE,

  /** A lone star as its argument stands for the row, and is not expanded. */
  COUNTS_ROWS,

  /** Its first argument only chooses among the others. */
  FIRST_IS_CONDITION,

  /** A rule replaces it with the windows of a fixed length that hold a time. */
  FIXED_TIME_WINDOW,

  /** It tells whether its one argument is in the grouping set. */
  GROUPING_BIT,

  /** A generator whose last columns are the elements, or the keys and values, of its argument. */
  LISTS_ENTRIES,
  /** A generator whose columns are the fields of its argument's elements. */
  LISTS_FIELDS,
  /** A generator of one row, with a column for each key that follows the document. */
  LISTS_KEYED_VALUES,
  /** It gives an element of its first argument, or a value of that map. */
  LOOKS_UP,
  /** Its arguments are the keys and values of its result, by turns. */
  MAP_CONSTRUCTOR,

  /** The names and aliases of its arguments become those of fields. */
  NAMES_FIELDS,

  /** It only says that its argument may be NULL. */
  NULLABILITY_MARK,

  /** A table function that a select list cannot call. */
  ONLY_IN_FROM,

  /** A generator that gives a row of NULLs where it would give none. */
  OUTER,

  /** It gives the first of its arguments that is not NULL. */
  PICKS_AN_ARGUMENT,
  /**
   * An aggregate that takes the value at one end of its group, NULL unless its flag says otherwise.
   */
  PICKS_BY_POSITION,

  /** It gives the value that its first argument has in one of the rows. */
  PICKS_FROM_A_ROW,
  /** Its arguments are the keys of its window's order, which nobody wrote. */
  RANK,

  /** It tells of the file that the row comes from. */
  READS_INPUT_FILE,

  /** It is constant within a query, and Spark leaves it for the optimizer to fold. */
  READS_SESSION,

  /** A rule replaces it with the session that a time starts. */
  SESSION_WINDOW,

  /** Its result has a collation that the query asked for, and that beats any other. */
  SETS_COLLATION,
  /** An aggregate that sorts its group. */
  SORTS_INPUT,

  /** A generator that lays out, row by row, the arguments after the first. */
  STACKS,
  /** Its arguments are the names and values of its fields, by turns. */
  STRUCT_CONSTRUCTOR,
  /** To Spark, what follows its first argument is an option and no operand. */
  TRAILING_OPTIONS,

  /** Syntax calls it by name, with the keyword of a unit as the first of three arguments. */
  UNIT_KEYWORD,

  /** A rule replaces it with the last instant of a time window. */
  WINDOW_TIME,
  /** Each argument gives one field to the elements of its result. */
  ZIPS;

  /** Whether the expression is a call of a function with this property. */
  public boolean holdsFor(Expression expression) {
    return expression instanceof Call call
        && call.routine() instanceof Signature signature
        && signature.is(this);
  }
}
