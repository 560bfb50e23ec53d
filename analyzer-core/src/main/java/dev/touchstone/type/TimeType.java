package dev.touchstone.type;

/** A time of day, with {@code precision} digits after the seconds. Spark's defaults reject it. */
public record TimeType(int precision) implements DataType {
  public static final TimeType DEFAULT = new TimeType(6);

  @Override
  public String catalogString() {
    return "time(" + precision + ")";
  }
}
