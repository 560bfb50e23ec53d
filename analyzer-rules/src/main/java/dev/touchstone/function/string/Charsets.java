package dev.touchstone.function.string;

import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__CHARSET;
import static dev.touchstone.error.Condition.INVALID_UTF8_STRING;
import static dev.touchstone.error.Condition.MALFORMED_CHARACTER_CODING;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.Utf8;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** Computes {@code encode} and {@code decode}. */
final class Charsets {
  private static final List<String> KNOWN =
      List.of("iso-8859-1", "us-ascii", "utf-16", "utf-16be", "utf-16le", "utf-32", "utf-8");

  private Charsets() {}

  static Object encode(Arguments arguments) {

    try {
      ByteBuffer encoded =
          charset(arguments)
              .newEncoder()
              .onUnmappableCharacter(onError(arguments))
              .encode(CharBuffer.wrap(arguments.string(0)));
      byte[] bytes = new byte[encoded.remaining()];
      encoded.get(bytes);
      return Bytes.of(bytes);
    } catch (CharacterCodingException e) {
      throw arguments.error(MALFORMED_CHARACTER_CODING, arguments.string(1));
    }
  }

  static Object decode(Arguments arguments) {
    CodingErrorAction action = onError(arguments);
    try {
      return Utf8.fromJava(
          charset(arguments)
              .newDecoder()
              .onMalformedInput(action)
              .onUnmappableCharacter(action)
              .decode(ByteBuffer.wrap(arguments.bytes(0)))
              .toString());
    } catch (CharacterCodingException e) {
      throw arguments
          .error(MALFORMED_CHARACTER_CODING, arguments.string(1))
          .fault()
          .with("function", Quote.id("decode"))
          .raise();
    }
  }

  static Object validate(Arguments arguments) {
    if (!Utf8.isValid(arguments.raw(0))) {
      throw arguments.error(
          INVALID_UTF8_STRING,
          HexFormat.of().withPrefix("\\x").withUpperCase().formatHex(arguments.bytes(0)));
    }
    return arguments.raw(0);
  }

  private static CodingErrorAction onError(Arguments arguments) {
    return arguments.settings().get(SqlConf.LEGACY_CODING_ERRORS)
        ? CodingErrorAction.REPLACE
        : CodingErrorAction.REPORT;
  }

  private static Charset charset(Arguments arguments) {
    String name = arguments.string(1);
    try {
      if (arguments.settings().get(SqlConf.JAVA_CHARSETS)
          || KNOWN.contains(name.toLowerCase(Locale.ROOT))) {
        return Charset.forName(name);
      }
    } catch (IllegalArgumentException unknown) {
      if (!arguments.settings().has(Capability.CHARSET_CHECKS)) {
        throw arguments.crash("There is no charset " + name + ".");
      }
    }
    throw arguments.error(INVALID_PARAMETER_VALUE__CHARSET, name, KNOWN);
  }
}
