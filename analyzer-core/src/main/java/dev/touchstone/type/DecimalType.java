package dev.touchstone.type;

/** A decimal number of {@code precision} digits, {@code scale} of them after the point. */
public record DecimalType(int precision, int scale) implements DataType {
  public static final int MAX_PRECISION = 38;

  @Override
  public String catalogString() {
    return "decimal(" + precision + "," + scale + ")";
  }
}
