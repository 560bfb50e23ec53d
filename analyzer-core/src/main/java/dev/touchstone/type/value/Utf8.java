package dev.touchstone.type.value;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A value of type STRING is Spark's: bytes that need not be valid UTF-8. It is kept as a Java
 * string, in which a byte that belongs to no character is the lone surrogate U+DC00 plus that byte.
 * Each run of bytes has just one such string, so {@code equals} compares bytes, and valid text is
 * itself.
 */
public final class Utf8 {
  private static final int ESCAPE = 0xDC00;

  private Utf8() {}

  /** The string value that holds these bytes. */
  public static String of(byte[] bytes) {
    String decoded = new String(bytes, StandardCharsets.UTF_8);
    if (decoded.indexOf('\uFFFD') < 0) {
      return decoded;
    }
    CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(bytes.length);
    while (decoder.decode(in, out, true).isError()) {
      out.put((char) (ESCAPE + Byte.toUnsignedInt(in.get())));
    }
    return out.flip().toString();
  }

  /** The value that Spark makes of Java's text, where half a surrogate pair becomes {@code ?}. */
  public static String fromJava(String text) {
    return isValid(text) ? text : of(text.getBytes(StandardCharsets.UTF_8));
  }

  /** The value as Spark shows it, and hands it to Java: with U+FFFD for what is malformed. */
  public static String toJava(String value) {
    return isValid(value) ? value : new String(bytes(value), StandardCharsets.UTF_8);
  }

  /** The value as Spark itself makes it valid, which replaces each byte of an encoded surrogate. */
  public static String repaired(String value) {
    return isValid(value)
        ? value
        : toJava(ofOctets(octets(value).replaceAll("\\xED(?=[\\xA0-\\xBF])", "\u00FF")));
  }

  public static byte[] bytes(String value) {
    if (isValid(value)) {
      return value.getBytes(StandardCharsets.UTF_8);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    value
        .codePoints()
        .forEach(
            point -> {
              if (point >= ESCAPE + 0x80 && point <= ESCAPE + 0xFF) {
                bytes.write(point - ESCAPE);
              } else {
                bytes.writeBytes(Character.toString(point).getBytes(StandardCharsets.UTF_8));
              }
            });
    return bytes.toByteArray();
  }

  public static boolean isValid(String value) {
    for (int i = 0; i < value.length(); i++) {
      if (Character.isSurrogate(value.charAt(i))
          && Character.isBmpCodePoint(value.codePointAt(i++))) {
        return false;
      }
    }
    return true;
  }

  /** The value of several that were put side by side, whose loose bytes may now form characters. */
  public static String joined(String values) {
    return isValid(values) ? values : of(bytes(values));
  }

  /** One char for each byte, so that Java's searches compare bytes. */
  public static String octets(String value) {
    return new String(bytes(value), StandardCharsets.ISO_8859_1);
  }

  /** The inverse of {@link #octets}. */
  public static String ofOctets(String octets) {
    return of(octets.getBytes(StandardCharsets.ISO_8859_1));
  }

  /** The order of the bytes, which for valid text is that of code points. */
  public static int compare(String a, String b) {
    for (int i = 0; i < a.length() && i < b.length(); i++) {
      char left = a.charAt(i);
      char right = b.charAt(i);
      if (left != right) {
        return Character.isSurrogate(left) || Character.isSurrogate(right)
            ? Arrays.compareUnsigned(bytes(a), bytes(b))
            : left - right;
      }
    }
    return Integer.compare(a.length(), b.length());
  }

  /** The number of {@link #characters}. */
  public static int length(String value) {
    return isValid(value) ? value.codePointCount(0, value.length()) : characters(value).size();
  }

  /** The characters between two offsets from 0, both within the {@link #length}. */
  public static String slice(String value, int start, int end) {
    return isValid(value)
        ? value.substring(value.offsetByCodePoints(0, start), value.offsetByCodePoints(0, end))
        : joined(String.join("", characters(value).subList(start, end)));
  }

  /** Spark takes a character's width from its first byte, whatever bytes follow. */
  public static List<String> characters(String value) {
    byte[] bytes = bytes(value);
    Budget.cells(bytes.length);
    List<String> characters = new ArrayList<>();
    for (int start = 0; start < bytes.length; ) {
      int end = Math.min(start + width(Byte.toUnsignedInt(bytes[start])), bytes.length);
      characters.add(of(Arrays.copyOfRange(bytes, start, end)));
      start = end;
    }
    return characters;
  }

  private static int width(int first) {
    return first < 0xC2 || first > 0xF4 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
  }
}
