package dev.touchstone.function.string;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INVALID_ARG_VALUE;
import static dev.touchstone.version.SparkVersion.V4_0;
import static dev.touchstone.version.SparkVersion.V4_3;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.function.Family;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Signature;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.Utf8;
import java.util.List;
import java.util.Locale;

/** The functions that turn binaries into text, and back. */
public final class EncodingFunctions extends Family {
  private static final List<String> BINARY_FORMATS = List.of("hex", "utf-8", "utf8", "base64");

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
    scalar("base64").takes(BINARY).returns(STRING).evaluates(BinaryText::toBase64);
    scalar("unbase64")
        .takes(STRING)
        .returns(BINARY)
        .prints("{name}({0}, false)")
        .evaluates(BinaryText::fromBase64);
    scalar("to_base32").since(V4_3).takes(BINARY).returns(STRING).evaluates(BinaryText::toBase32);
    scalar("from_base32")
        .since(V4_3)
        .takes(STRING)
        .returns(BINARY)
        .evaluates(BinaryText::fromBase32);
    scalar("to_binary")
        .replaceable()
        .takes(STRING, STRING.constant().optional().called("fmt"))
        .prepares(EncodingFunctions::checkBinaryFormat)
        .returns(BINARY)
        .nullableIf(
            call ->
                Signature.anyNullable(call)
                    || call.arguments().size() == 1
                    || !alwaysConverts(call))
        .prints("{name}({0}, {1?}, false)")
        .evaluates(BinaryText::read);
    scalar("try_to_binary")
        .reportedAs("to_binary")
        .replaceable()
        .takes(STRING, STRING.constant().optional().called("fmt"))
        .returns(BINARY)
        .nullable()
        .printsAsWritten()
        .evaluates(v -> v.attempt(BinaryText::read));
  }

  private void charsets() {
    scalar("encode")
        .replaceable()
        .takes(STRING, STRING)
        .returns(BINARY)
        .nullableUnless(settings -> !settings.has(Capability.CHARSET_CHECKS))
        .evaluates(Charsets::encode);
    scalar("decode")
        .replaceable()
        .takes(BINARY, STRING)
        .returns(STRING)
        .nullableUnless(settings -> !settings.has(Capability.CHARSET_CHECKS))
        .printsAsWritten()
        .evaluates(Charsets::decode);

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
        .evaluates(v -> Utf8.repaired(v.raw(0)));
    scalar("validate_utf8")
        .since(V4_0)
        .replaceable()
        .takes(STRING)
        .nullable()
        .evaluates(Charsets::validate);
    scalar("try_validate_utf8")
        .since(V4_0)
        .replaceable()
        .takes(STRING)
        .nullable()
        .evaluates(v -> v.attempt(Charsets::validate));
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

  private static boolean alwaysConverts(Call call) {
    return Interpreter.fold(call.arguments().get(1)) instanceof String name
        && (name.equalsIgnoreCase("base64")
            || (name.matches("(?i)utf-?8") && !call.settings().has(Capability.CHARSET_CHECKS)));
  }
}
