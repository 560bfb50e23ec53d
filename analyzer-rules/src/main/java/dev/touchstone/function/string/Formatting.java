package dev.touchstone.function.string;

import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__BINARY_FORMAT;
import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__NULL;
import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__ZERO_INDEX;
import static dev.touchstone.error.Condition.NON_FOLDABLE_ARGUMENT;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Signature;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.TypeFamily;
import java.util.Locale;

/** The functions that write or read a value by a format. */
final class Formatting extends Family {
  @Override
  protected void declare() {
    scalar("format_string", "printf")
        .takes(STRING, ANY.optional().repeated())
        .checks(Formatting::checkIndexes)
        .nullableWith(0)
        .evaluatesNulls(JavaFormats::string);
    scalar("format_number")
        .takes(NUMERIC.uncast(), oneOf(AtomicType.INT, AtomicType.STRING).uncast())
        .returns(STRING)
        .nullable()
        .evaluates(JavaFormats::number);
    scalar("to_number")
        .collates(Collating.ONE)
        .takes(STRING, STRING.constant().called("attributereference"))
        .returns(NumberFormats::type)
        .evaluates(NumberText::read);
    scalar("try_to_number")
        .collates(Collating.ONE)
        .takes(STRING, STRING.constant().called("attributereference"))
        .returns(NumberFormats::type)
        .nullable()
        .evaluates(v -> v.attempt(NumberText::read));
    scalar("to_char", "to_varchar")
        .takes(Parameter.of(TypeFamily.DECIMAL), STRING.constant().called("attributereference"))
        .binds(Formatting::bindToChar)
        .spelled("to_char")
        .evaluates(NumberText::write);
  }

  private static void checkIndexes(Invocation call) {
    if (call.argument(0) instanceof Literal format
        && format.value() instanceof String text
        && text.contains("%0$")) {
      throw call.rejected(INVALID_PARAMETER_VALUE__ZERO_INDEX, Quote.id("strfmt"));
    }
  }

  private static Expression bindToChar(Invocation written) {
    Expression value = written.argument(0);
    boolean takesAny = written.settings().has(Capability.TO_CHAR_OF_ANY_TYPE);
    if (takesAny && (value.dataType().isDateTime() || value.dataType() instanceof TimeType)) {
      return written.bind("date_format", value, written.argument(1));
    }
    if (!takesAny || !value.dataType().isBinary()) {
      Invocation call = written.coerced();
      NumberFormats.type(call);
      return call.call(AtomicType.STRING);
    }
    if (!written.type(1).isString() || !written.argument(1).isFoldable()) {
      throw written.rejected(NON_FOLDABLE_ARGUMENT, Quote.id("format"), AtomicType.STRING);
    }
    if (!(written.constant(1) instanceof String format)) {
      throw written.rejected(INVALID_PARAMETER_VALUE__NULL, Quote.id("format"));
    }
    String name = format.trim().toLowerCase(Locale.ROOT);
    return switch (name) {
      case "base64", "hex" -> standIn(written, name, value);
      case "utf-8" -> standIn(written, "decode", value, written.argument(1));
      default ->
          throw written.rejected(
              INVALID_PARAMETER_VALUE__BINARY_FORMAT, Quote.id("format"), Quote.string(name));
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
}
