package dev.touchstone.function.string;

import dev.touchstone.config.Settings;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.function.Functions;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Signature;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.Types;
import dev.touchstone.type.value.Bytes;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** The functions that turn binaries and numbers into text, and back. */
public final class EncodingFunctions extends Family {
  private static final List<String> BINARY_FORMATS = List.of("hex", "utf-8", "utf8", "base64");
  private static final int BASE64_LINE = 76;

  @Override
  protected void declare() {
    binaries();
    charsets();
    scalar("format_string", "printf")
        .takes(STRING, ANY.optional().repeated())
        .checks(EncodingFunctions::checkIndexes)
        .nullableIf(call -> call.arguments().get(0).nullable());
    scalar("format_number")
        .takes(NUMERIC.uncast(), oneOf(AtomicType.INT, AtomicType.STRING).uncast())
        .returns(STRING)
        .nullable();
    scalar("to_number").takes(STRING, STRING.constant()).returns(NumberFormats::type);
    scalar("try_to_number")
        .takes(STRING, STRING.constant())
        .returns(NumberFormats::type)
        .nullable();
    scalar("to_char", "to_varchar")
        .takes(Parameter.of(TypeFamily.DECIMAL), STRING.constant())
        .binds(EncodingFunctions::bindToChar)
        .spelled("to_char");
  }

  private void binaries() {
    scalar("hex")
        .takes(oneOf(AtomicType.LONG, AtomicType.BINARY, AtomicType.STRING))
        .returns(STRING)
        .evaluates(
            v ->
                v.value(0) instanceof Long number
                    ? Long.toHexString(number).toUpperCase(Locale.ROOT)
                    : bytes(v.value(0)).hex());
    scalar("unhex")
        .takes(STRING)
        .returns(BINARY)
        .nullable()
        .prints("{name}({0}, false)")
        .evaluates(v -> unhex(v.string(0)));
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
    scalar("to_base32").takes(BINARY).returns(STRING);
    scalar("from_base32").takes(STRING).returns(BINARY);
    scalar("to_binary")
        .replaceable()
        .takes(STRING, STRING.constant().optional())
        .prepares(EncodingFunctions::checkBinaryFormat)
        .returns(BINARY)
        .nullableIf(
            call ->
                Signature.anyNullable(call)
                    || call.arguments().size() == 1
                    || !isBase64(call.arguments().get(1)))
        .prints("{name}({0}, {1?}, false)");
    scalar("try_to_binary")
        .replaceable()
        .takes(STRING, STRING.constant().optional())
        .returns(BINARY)
        .nullable()
        .printsAsWritten();
  }

  private void charsets() {
    scalar("encode")
        .replaceable()
        .takes(STRING, STRING)
        .returns(BINARY)
        .nullable()
        .evaluates(v -> Bytes.utf8(inUtf8(v, v.string(0))));
    scalar("decode")
        .replaceable()
        .takes(BINARY, STRING)
        .returns(STRING)
        .nullable()
        .printsAsWritten()
        .evaluates(v -> inUtf8(v, bytes(v.value(0)).text()));
    scalar("decode")
        .replaceable()
        .takes(ANY, ANY, ANY.repeated())
        .binds(EncodingFunctions::bindSearch)
        .printsAsWritten()
        .nullableIf(call -> asCase(call).nullable())
        .evaluatesNulls(v -> v.evaluate(asCase(v.call())));
    scalar("collation")
        .takes(STRING.uncast())
        .replaceable()
        .neverNull()
        .evaluatesNulls(v -> "SYSTEM.BUILTIN.UTF8_BINARY");
    scalar("is_valid_utf8").replaceable().takes(STRING).returns(BOOLEAN).nullable();
    scalar("make_valid_utf8").replaceable().takes(STRING).nullable();
    scalar("validate_utf8").replaceable().takes(STRING).nullable();
    scalar("try_validate_utf8").replaceable().takes(STRING).nullable();
  }

  /** A binary, or the UTF-8 of a string. */
  static Bytes bytes(Object text) {
    return text instanceof String string ? Bytes.utf8(string) : (Bytes) text;
  }

  private static void checkIndexes(Invocation call) {
    if (call.argument(0) instanceof Literal format
        && format.value() instanceof String text
        && text.contains("%0$")) {
      throw call.rejected(
          "INVALID_PARAMETER_VALUE.ZERO_INDEX", "counts its arguments from 1, so %0$ names none");
    }
  }

  private static String inUtf8(Arguments arguments, String text) {
    if (!arguments.string(1).equalsIgnoreCase("utf-8") || text.contains("\uFFFD")) {
      throw arguments.unsupported("of anything but valid UTF-8");
    }
    return text;
  }

  private static @Nullable Object unhex(String digits) {
    return digits.chars().allMatch(HexFormat::isHexDigit)
        ? Bytes.of(HexFormat.of().parseHex(digits.length() % 2 == 0 ? digits : "0" + digits))
        : null;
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
          "INVALID_ARG_VALUE", "knows only the formats " + String.join(", ", BINARY_FORMATS));
    }
    return call;
  }

  private static boolean isBase64(Expression format) {
    return Interpreter.fold(format) instanceof String name && name.equalsIgnoreCase("base64");
  }

  private static Expression bindToChar(Invocation written) {
    Expression value = written.argument(0);
    if (Types.isDateTime(value.dataType()) || value.dataType() instanceof TimeType) {
      return written.bind("date_format", value, written.argument(1));
    }
    if (value.dataType() != AtomicType.BINARY) {
      Invocation call = written.coerced();
      NumberFormats.type(call);
      return call.call(AtomicType.STRING);
    }
    if (written.type(1) != AtomicType.STRING || !written.argument(1).isFoldable()) {
      throw written.rejected("NON_FOLDABLE_ARGUMENT", "needs a constant string as its format");
    }
    if (!(written.constant(1) instanceof String format)) {
      throw written.rejected("INVALID_PARAMETER_VALUE.NULL", "needs a format, not NULL");
    }
    String name = format.trim().toLowerCase(Locale.ROOT);
    return switch (name) {
      case "base64", "hex" -> standIn(written, name, value);
      case "utf-8" -> standIn(written, "decode", value, written.argument(1));
      default ->
          throw written.rejected(
              "INVALID_PARAMETER_VALUE.BINARY_FORMAT",
              "knows only the formats base64, hex and utf-8");
    };
  }

  /** Binds another function, which shows under the name of a synonym but not of {@code to_char}. */
  private static Expression standIn(Invocation written, String name, Expression... arguments) {
    Call call = (Call) written.bind(name, arguments);
    String used = written.signature().name();
    return used.equals(written.signature().mainName())
        ? call
        : Call.of(
            ((Signature) call.routine()).called(used),
            call.arguments(),
            call.dataType(),
            call.settings(),
            call.origin());
  }

  /** The call keeps its arguments as they were written; a CASE stands behind it. */
  private static Expression bindSearch(Invocation call) {
    return call.call(asCase(call.arguments(), call.settings(), call.origin()).dataType());
  }

  private static Expression asCase(Call call) {
    return asCase(call.arguments(), call.settings(), call.origin());
  }

  private static Expression asCase(
      ImmutableList<Expression> arguments, Settings settings, Origin origin) {
    MutableList<Expression> branches = arguments.drop(1).toList();
    for (int i = 0; i + 1 < branches.size(); i += 2) {
      ImmutableList<Expression> operands = Lists.immutable.of(arguments.get(0), branches.get(i));
      branches.set(i, Functions.bind(Operator.NULL_SAFE_EQUAL, operands, settings, origin));
    }
    if (branches.size() % 2 == 0) {
      branches.add(Literal.of(null, AtomicType.STRING));
    }
    return Functions.bind(Operator.CASE, branches.toImmutable(), settings, origin);
  }
}
