package dev.touchstone.function.math;

import static dev.touchstone.error.Condition.ARITHMETIC_OVERFLOW;
import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__BIT_POSITION_RANGE;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.error.Quote;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.TypeFamily;
import java.util.BitSet;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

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
    scalar("conv")
        .takes(STRING, INT, INT)
        .nullable()
        .prints("{name}({*}, {ansi})")
        .evaluates(BitwiseFunctions::convert);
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

  /**
   * The digits are read up to the first that is none, as 64 bits. A negative base shows them
   * signed.
   */
  private static @Nullable Object convert(Arguments arguments) {
    String text = arguments.octets(0).replaceAll("^ +|(?<! ) ++\\z", "");
    int from = arguments.integer(1);
    int to = Math.abs(arguments.integer(2));
    if (text.isEmpty()
        || Math.min(from, to) < Character.MIN_RADIX
        || Math.max(from, to) > Character.MAX_RADIX) {
      return null;
    }
    boolean isNegative = text.startsWith("-");
    int start = isNegative ? 1 : 0;
    int end = start;
    while (end < text.length() && Character.digit(text.charAt(end), from) >= 0) {
      end++;
    }
    long bits;
    try {
      bits = end == start ? 0 : Long.parseUnsignedLong(text, start, end, from);
    } catch (NumberFormatException tooLong) {
      arguments.nullOrError(ARITHMETIC_OVERFLOW, "The number", "64 bits");
      bits = -1;
    }
    String digits =
        arguments.integer(2) > 0
            ? Long.toUnsignedString(!isNegative ? bits : bits < 0 ? -1 : -bits, to)
            : (isNegative || bits < 0 ? "-" : "") + Long.toUnsignedString(Math.abs(bits), to);
    return digits.toUpperCase(Locale.ROOT);
  }
}
