package dev.touchstone.function.math;

import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__BIT_POSITION_RANGE;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.error.Quote;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.TypeFamily;
import java.util.BitSet;

/** The functions on the bits and the digits of integers. */
public final class BitwiseFunctions extends Family {
  private static final int BITS_IN_BUCKET = 32_768;

  @Override
  protected void declare() {
    scalar("bit_count")
        .takes(oneOf(TypeFamily.INTEGRAL, AtomicType.BOOLEAN).uncast())
        .returns(INT)
        .evaluates(
            v ->
                v.value(0) instanceof Boolean set
                    ? Boolean.compare(set, false)
                    : Long.bitCount(v.bigint(0)));
    scalar("bit_get", "getbit")
        .takes(INTEGRAL, INT)
        .returns(AtomicType.BYTE)
        .evaluates(BitwiseFunctions::bit);
    scalar("bin").takes(LONG).returns(STRING).evaluates(v -> Long.toBinaryString(v.bigint(0)));
    scalar("conv").takes(STRING, INT, INT).nullable().prints("{name}({*}, {ansi})");
    scalar("bitmap_count")
        .takes(BINARY.typed())
        .returns(LONG)
        .evaluates(v -> (long) BitSet.valueOf(v.bytes(0)).cardinality());
    scalar("bitmap_bit_position")
        .takes(LONG)
        .evaluates(v -> (v.bigint(0) > 0 ? v.bigint(0) - 1 : -v.bigint(0)) % BITS_IN_BUCKET);
    scalar("bitmap_bucket_number")
        .takes(LONG)
        .evaluates(
            v ->
                v.bigint(0) > 0
                    ? 1 + (v.bigint(0) - 1) / BITS_IN_BUCKET
                    : v.bigint(0) / BITS_IN_BUCKET);
  }

  private static Object bit(Arguments arguments) {
    int position = arguments.integer(1);
    if (position < 0 || position >= Numbers.bits(arguments.type(0))) {
      throw arguments.error(
          INVALID_PARAMETER_VALUE__BIT_POSITION_RANGE,
          Quote.id("pos"),
          Numbers.bits(arguments.type(0)),
          position);
    }
    return (byte) ((arguments.bigint(0) >>> position) & 1);
  }
}
