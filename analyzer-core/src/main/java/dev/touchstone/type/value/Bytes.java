package dev.touchstone.type.value;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A value of type BINARY. */
public final class Bytes implements Comparable<Bytes> {
  private final byte[] bytes;

  private Bytes(byte[] bytes) {
    this.bytes = bytes;
  }

  public static Bytes of(byte[] bytes) {
    return new Bytes(bytes.clone());
  }

  /** The bytes of a string value. */
  public static Bytes utf8(String text) {
    return new Bytes(Utf8.bytes(text));
  }

  /** The bytes that the digits spell, after a zero if their number is odd. */
  public static Optional<Bytes> fromHex(String digits) {
    if (!digits.chars().allMatch(HexFormat::isHexDigit)) {
      return Optional.empty();
    }
    return Optional.of(
        new Bytes(HexFormat.of().parseHex(digits.length() % 2 == 0 ? digits : "0" + digits)));
  }

  /** A copy of the bytes. */
  public byte[] array() {
    return bytes.clone();
  }

  public int length() {
    return bytes.length;
  }

  /** The string value with the same bytes. */
  public String text() {
    return Utf8.of(bytes);
  }

  /** Two upper-case digits for each byte. */
  public String hex() {
    return HexFormat.of().withUpperCase().formatHex(bytes);
  }

  @Override
  public int compareTo(Bytes other) {
    return Arrays.compareUnsigned(bytes, other.bytes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bytes that && Arrays.equals(bytes, that.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bytes);
  }

  @Override
  public String toString() {
    return "0x" + hex();
  }
}
