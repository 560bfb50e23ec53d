package dev.touchstone.function.string;

import static dev.touchstone.error.Condition.CONVERSION_INVALID_INPUT;

import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Quote;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.value.Bytes;
import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes binaries in the digits of base 16, 32 and 64, and reads them. */
final class BinaryText {
  private static final int BASE64_LINE = 76;
  private static final Pattern BASE64 =
      Pattern.compile("(?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2}(?:==)?|[A-Za-z0-9+/]{3}=?)?");
  private static final String BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
  private static final int BASE32_BITS = 5;

  private BinaryText() {}

  static Object toBase64(Arguments arguments) {
    int line = arguments.settings().get(SqlConf.CHUNK_BASE64) ? BASE64_LINE : 0;
    return Base64.getMimeEncoder(line, new byte[] {'\r', '\n'}).encodeToString(arguments.bytes(0));
  }

  static Object fromBase64(Arguments arguments) {
    try {
      return Bytes.of(Base64.getMimeDecoder().decode(arguments.bytes(0)));
    } catch (IllegalArgumentException e) {
      throw arguments.crash(e.getMessage());
    }
  }

  /** As {@code to_binary}, which is stricter than the function of each format. */
  static @Nullable Object read(Arguments arguments) {
    String format = arguments.count() > 1 ? arguments.string(1).toUpperCase(Locale.ROOT) : "HEX";
    String text = arguments.string(0);
    Optional<?> value =
        switch (format) {
          case "HEX" -> Bytes.fromHex(text);
          case "BASE64" ->
              BASE64
                      .matcher(
                          text.replaceAll(
                              "(?<!=)\\p{javaWhitespace}++|\\p{javaWhitespace}++\\z", ""))
                      .matches()
                  ? Optional.of(fromBase64(arguments))
                  : Optional.empty();
          case "UTF-8", "UTF8" -> Optional.of(Bytes.utf8(text));
          default -> Optional.empty();
        };
    return value.orElseThrow(
        () -> arguments.error(CONVERSION_INVALID_INPUT, Quote.string(text), Quote.string(format)));
  }

  static Object toBase32(Arguments arguments) {
    StringBuilder text = new StringBuilder();
    int bits = 0;
    int count = 0;
    for (byte next : arguments.bytes(0)) {
      bits = (bits << Byte.SIZE) | Byte.toUnsignedInt(next);
      for (count += Byte.SIZE; count >= BASE32_BITS; count -= BASE32_BITS) {
        text.append(BASE32.charAt((bits >> (count - BASE32_BITS)) & 31));
      }
    }
    if (count > 0) {
      text.append(BASE32.charAt((bits << (BASE32_BITS - count)) & 31));
    }
    return text + "=".repeat(-text.length() & 7);
  }

  /** It stops at the padding, and passes over what is no digit. */
  static Object fromBase32(Arguments arguments) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    int bits = 0;
    int count = 0;
    for (byte next : arguments.bytes(0)) {
      if (next == '=') {
        break;
      }
      int digit = next < 0 ? -1 : BASE32.indexOf(Character.toUpperCase(next));
      if (digit >= 0) {
        bits = (bits << BASE32_BITS) | digit;
        count += BASE32_BITS;
      }
      if (count >= Byte.SIZE) {
        count -= Byte.SIZE;
        bytes.write(bits >> count);
      }
    }
    // A digit that is alone in its group still gives a byte.
    if (count == BASE32_BITS) {
      bytes.write(bits >> 2);
    }
    return Bytes.of(bytes.toByteArray());
  }
}
