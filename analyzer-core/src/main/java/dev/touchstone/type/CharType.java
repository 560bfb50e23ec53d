package dev.touchstone.type;

/**
 * CHAR or VARCHAR. Only declarations have it: an expression's type is a string.
 *
 * @param string that string's type, which has the collation
 */
public record CharType(int length, boolean varying, DataType string) implements DataType {
  public CharType(int length, boolean varying) {
    this(length, varying, AtomicType.STRING);
  }

  @Override
  public String catalogString() {
    return string
        .catalogString()
        .replace("string", (varying ? "varchar(" : "char(") + length + ")");
  }

  @Override
  public String className() {
    return (varying ? "VarcharType(" : "CharType(") + length + ")";
  }

  @Override
  public Collation collation() {
    return string.collation();
  }

  @Override
  public DataType withDefaultCollation(Collation collation) {
    return new CharType(length, varying, string.withDefaultCollation(collation));
  }
}
