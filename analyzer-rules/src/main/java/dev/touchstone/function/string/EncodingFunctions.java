package dev.touchstone.function.string;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INVALID_ARG_VALUE;
import static dev.touchstone.version.SparkVersion.V4_0;
import static dev.touchstone.version.SparkVersion.V4_3;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Signature;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.Utf8;
import java.util.Base64;
import java.util.List;
import java.util.Locale;

/** The functions that turn binaries into text, and back. */
public final class EncodingFunctions extends Family {
  private static final List<String> BINARY_FORMATS = List.of("hex", "utf-8", "utf8", "base64");
  private static final int BASE64_LINE = 76;

  @Override
  protected void declare() {
    binaries();
    charsets();
    include(new Formatting());
    include(new Decoding());
  }

  private void binaries() {
    scalar("hex")
        .takes(oneOf(AtomicType.LONG, AtomicType.BINARY, AtomicType.STRING))
        .returns(STRING)
        .keepsCollation()
        .evaluates(
            v ->
                v.value(0) instanceof Long number
                    ? Long.toHexString(number).toUpperCase(Locale.ROOT)
                    : Bytes.of(v.bytes(0)).hex());
    scalar("unhex")
        .takes(STRING)
        .returns(BINARY)
        .nullable()
        .prints("{name}({0}, false)")
        .evaluates(v -> Bytes.fromHex(v.string(0)).orElse(null));
    scalar("base64")
        .takes(BINARY)
        .returns(STRING)
        .evaluates(
            v ->
                Base64.getMimeEncoder(BASE64_LINE, new byte[] {'\r', '\n'})
                    .encodeToString(v.bytes(0)));
    scalar("unbase64")
        .takes(STRING)
        .returns(BINARY)
        .prints("{name}({0}, false)")
        .evaluates(EncodingFunctions::unbase64);
    scalar("to_base32").since(V4_3).takes(BINARY).returns(STRING);
    scalar("from_base32").since(V4_3).takes(STRING).returns(BINARY);
    scalar("to_binary")
        .replaceable()
        .takes(STRING, STRING.constant().optional().called("fmt"))
        .prepares(EncodingFunctions::checkBinaryFormat)
        .returns(BINARY)
        .nullableIf(
            call ->
                Signature.anyNullable(call)
                    || call.arguments().size() == 1
                    || !isBase64(call.arguments().get(1)))
        .prints("{name}({0}, {1?}, false)");
    scalar("try_to_binary")
        .reportedAs("to_binary")
        .replaceable()
        .takes(STRING, STRING.constant().optional().called("fmt"))
        .returns(BINARY)
        .nullable()
        .printsAsWritten();
  }

  private void charsets() {
    scalar("encode")
        .replaceable()
        .takes(STRING, STRING)
        .returns(BINARY)
        .nullableUnless(settings -> !settings.has(Capability.CHARSET_CHECKS))
        .evaluates(v -> Bytes.utf8(inUtf8(v, v.string(0))));
    scalar("decode")
        .replaceable()
        .takes(BINARY, STRING)
        .returns(STRING)
        .nullableUnless(settings -> !settings.has(Capability.CHARSET_CHECKS))
        .printsAsWritten()
        .evaluates(v -> inUtf8(v, Utf8.toJava(Utf8.of(v.bytes(0)))));

    scalar("is_valid_utf8")
        .since(V4_0)
        .replaceable()
        .takes(STRING)
        .returns(BOOLEAN)
        .nullable()
        .evaluates(v -> Utf8.isValid(v.raw(0)));
    scalar("make_valid_utf8")
        .since(V4_0)
        .replaceable()
        .takes(STRING)
        .nullable()
        .evaluates(v -> v.string(0));
    scalar("validate_utf8").since(V4_0).replaceable().takes(STRING).nullable();
    scalar("try_validate_utf8")
        .since(V4_0)
        .replaceable()
        .takes(STRING)
        .nullable()
        .evaluates(v -> Utf8.isValid(v.raw(0)) ? v.raw(0) : null);
  }

  private static String inUtf8(Arguments arguments, String text) {
    if (!arguments.string(1).equalsIgnoreCase("utf-8") || text.contains("\uFFFD")) {
      throw arguments.unsupported("of anything but valid UTF-8");
    }
    return text;
  }

  private static Object unbase64(Arguments arguments) {
    try {
      return Bytes.of(Base64.getMimeDecoder().decode(arguments.string(0)));
    } catch (IllegalArgumentException e) {
      throw arguments.unsupported("of malformed text");
    }
  }

  private static Invocation checkBinaryFormat(Invocation call) {
    if (call.count() > 1
        && call.constant(1) != null
        && !BINARY_FORMATS.contains(String.valueOf(call.constant(1)).toLowerCase(Locale.ROOT))) {
      throw call.mismatch(
          DATATYPE_MISMATCH__INVALID_ARG_VALUE,
          "fmt",
          "case-insensitive \"STRING\"",
          "'hex', 'utf-8', 'utf8', or 'base64'",
          Quote.string(String.valueOf(call.constant(1)).toLowerCase(Locale.ROOT)),
          String.join(", ", BINARY_FORMATS));
    }
    return call;
  }

  private static boolean isBase64(Expression format) {
    return Interpreter.fold(format) instanceof String name && name.equalsIgnoreCase("base64");
  }
}
