package dev.touchstone.type;

/** CHAR or VARCHAR. Only declarations have it: an expression's type is a plain string. */
public record CharType(int length, boolean varying) implements DataType {
  @Override
  public String catalogString() {
    return (varying ? "varchar(" : "char(") + length + ")";
  }

  @Override
  public String className() {
    return (varying ? "VarcharType(" : "CharType(") + length + ")";
  }
}
