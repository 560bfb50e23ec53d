package dev.touchstone.type;

/** The type of what is mistaken or not given. Only a tolerant session answers with it. */
public enum UnknownType implements DataType {
  /** Of one value. */
  VALUE,
  /** Of a value with a mistake. As a column without an alias, it may have meant another name. */
  MISTAKEN,
  /**
   * Of a column that stands for any number of columns, of any names. It makes its relation open,
   * and passes through stars, joins, CTEs and views like any other.
   */
  COLUMNS;

  /** Whether a column of the type leaves it open which names its relation has. */
  public static boolean hidesNames(DataType type) {
    return type == MISTAKEN || type == COLUMNS;
  }

  @Override
  public String catalogString() {
    return "unknown";
  }
}
