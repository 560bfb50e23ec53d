package dev.touchstone.function.sketch;

import static dev.touchstone.error.Condition.SKETCH_INVALID_LG_NOM_ENTRIES;
import static dev.touchstone.error.Condition.THETA_LG_NOM_ENTRIES_MUST_BE_CONSTANT;

import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.function.Group;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.CollatedText;
import dev.touchstone.type.value.Values;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Function;
import org.apache.datasketches.common.Family;
import org.apache.datasketches.memory.Memory;
import org.jspecify.annotations.Nullable;

/** What the kinds of sketch share: their sizes, their bytes, and how a value is hashed. */
final class Sketches {
  /** The bounds of a theta or tuple sketch's size, which is a power of two. */
  static final int LEAST_SIZE = 4;

  static final int MOST_SIZE = 26;

  private static final int FAMILY_BYTE = 2;

  private Sketches() {}

  static FaultException error(Condition condition, Call call, Object... arguments) {
    Fault.Known name =
        argument -> argument.startsWith("function") ? Quote.id(call.routine().name()) : null;
    return Fault.of(Fault.Stage.EXECUTION, condition, call.origin(), name, arguments).raise();
  }

  static int constantSize(Group group, int position) {
    if (!group.call().arguments().get(position).isFoldable()) {
      throw error(THETA_LG_NOM_ENTRIES_MUST_BE_CONSTANT, group.call());
    }
    return size(group.constant(position), group.call());
  }

  /** Spark reads NULL as 0. */
  static int size(@Nullable Object value, Call call) {
    int size = value == null ? 0 : (Integer) value;
    if (size < LEAST_SIZE || size > MOST_SIZE) {
      throw error(SKETCH_INVALID_LG_NOM_ENTRIES, call, LEAST_SIZE, MOST_SIZE, size);
    }
    return size;
  }

  /** What the library makes of a sketch's bytes; if it throws, the fault. */
  static <T> T read(Object bytes, Function<Memory, T> reader, Condition malformed, Call call) {
    Budget.characters(((Bytes) bytes).length());
    try {
      return reader.apply(Memory.wrap(((Bytes) bytes).array()));
    } catch (FaultException e) {
      throw e;
    } catch (RuntimeException | AssertionError e) {
      throw error(malformed, call);
    }
  }

  static Memory requireFamily(Memory sketch, Family expected, Condition mismatch, Call call) {
    Family actual = Family.idToFamily(sketch.getByte(FAMILY_BYTE));
    if (actual != expected) {
      throw error(mismatch, call, expected.getFamilyName(), actual.getFamilyName());
    }
    return sketch;
  }

  /** The bytes that the library hashes for a value: none for one that does not count. */
  static byte[] key(Object value, DataType type) {
    if (value instanceof String text) {
      return CollatedText.significant(text, type.collation()).isEmpty()
          ? new byte[0]
          : CollatedText.key(text, type.collation()).array();
    }
    if (value instanceof Bytes bytes) {
      return bytes.array();
    }
    List<@Nullable Object> numbers = type.isComplex() ? Values.elements(value) : List.of(value);
    boolean areInts = type instanceof ArrayType array && array.element() == AtomicType.INT;
    ByteBuffer bytes =
        ByteBuffer.allocate(numbers.size() * (areInts ? Integer.BYTES : Long.BYTES))
            .order(ByteOrder.LITTLE_ENDIAN);
    for (Object element : numbers) {
      Number number = element == null ? 0 : (Number) element;
      if (areInts) {
        bytes.putInt(number.intValue());
      } else {
        bytes.putLong(
            type.isFloatingPoint()
                ? Double.doubleToLongBits(number.doubleValue() + 0.0)
                : number.longValue());
      }
    }
    return bytes.array();
  }
}
