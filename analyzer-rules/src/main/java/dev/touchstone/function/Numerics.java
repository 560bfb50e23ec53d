package dev.touchstone.function;

import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the evaluations of several families do with numbers. */
public final class Numerics {
  private Numerics() {}

  /** The low bits of a number, as a value of an integral type. */
  public static Object narrow(long value, DataType type) {
    return switch ((AtomicType) type) {
      case BYTE -> Byte.valueOf((byte) value);
      case SHORT -> Short.valueOf((short) value);
      case INT -> Integer.valueOf((int) value);
      default -> (Object) value;
    };
  }

  /** A value that is a number, as a double. */
  public static double real(@Nullable Object value) {
    return ((Number) Objects.requireNonNull(value)).doubleValue();
  }
}
