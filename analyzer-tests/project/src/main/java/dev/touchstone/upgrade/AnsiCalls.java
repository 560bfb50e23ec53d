package dev.touchstone.upgrade;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Property;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import org.jspecify.annotations.Nullable;

/** The functions and operators that ANSI mode changes, each with the form that does as before. */
record AnsiCalls(Magnitudes magnitudes) {
  private static final String UNREADABLE = "fails on text that it cannot read";
  private static final String NO_SUCH_DATE = "fails on a field that is out of range";

  @Nullable Hazard hazardOf(Call call, Guards guards) {
    if (!call.settings().ansi()) {
      return null;
    }
    String name = call.routine().name();
    boolean readsText =
        call.arguments().notEmpty() && call.arguments().getFirst().dataType().isString();
    return switch (name) {
      case "+" -> overflow(call, "try_add({*})");
      case "-" -> overflow(call, "try_subtract({*})");
      case "*" -> overflow(call, "try_multiply({*})");
      case "sum" -> overflow(call, null);
      case "unary -", "negative", "abs" ->
          call.dataType().isIntegral() ? overflow(call, null) : null;
      case "/" -> division(call, guards, "try_divide({*})");
      case "%", "mod" -> division(call, guards, "try_mod({*})");
      case "div", "pmod" -> division(call, guards, name + "({0}, nullif({1}, 0))");
      case "round", "bround" ->
          roundsToTens(call) ? of(call, "fails where it overflows", null) : null;
      case "[]" -> index(call, "get({*})");
      case "element_at" -> index(call, "try_element_at({*})");
      case "elt" ->
          isWithin(call.arguments().getFirst(), 1, call.arguments().size() - 1)
              ? null
              : of(call, "fails on an index that is out of range", null);
      case "to_date", "to_timestamp" -> readsText ? of(call, UNREADABLE, parsing(call)) : null;
      case "to_timestamp_ltz", "to_timestamp_ntz" -> readsText ? of(call, UNREADABLE, null) : null;
      case "unix_timestamp", "to_unix_timestamp" ->
          readsText
              ? of(
                  call,
                  UNREADABLE,
                  "unix_timestamp(try_to_timestamp({0}, {1:'yyyy-MM-dd HH:mm:ss'}))")
              : null;
      case "make_date" -> of(call, NO_SUCH_DATE, null);
      case "make_timestamp", "make_timestamp_ltz", "make_timestamp_ntz" ->
          of(call, NO_SUCH_DATE, "try_" + name + "({*})");
      case "next_day" ->
          call.arguments().get(1).isFoldable()
              ? null
              : of(call, "fails on a name that is no day's", null);
      case "parse_url" -> of(call, "fails on a malformed URL", "try_parse_url({*})");
      case "conv" -> of(call, "fails on a number beyond 64 bits", null);
      case "size", "cardinality" ->
          call.arguments().getFirst().nullable() && !guards.replaceNull()
              ? new Hazard(
                  call,
                  name + " gives NULL for NULL, and not -1",
                  "coalesce(" + name + "({0}), -1)",
                  false)
              : null;
      default -> null;
    };
  }

  private static Hazard of(Call call, String what, @Nullable String template) {
    return new Hazard(call, call.routine().name() + " " + what, template);
  }

  /** A decimal that overflowed was NULL. A whole number wrapped around, which nothing else does. */
  private @Nullable Hazard overflow(Call call, @Nullable String forDecimals) {
    DataType type = call.dataType();
    boolean hasRoom =
        type instanceof DecimalType decimal && decimal.precision() < DecimalType.MAX_PRECISION;
    if (!Bounds.existFor(type)
        || hasRoom
        || !call.arguments().allSatisfy(operand -> operand.dataType().isNumeric())
        || magnitudes.fits(call)) {
      return null;
    }
    return new Hazard(
        call,
        "this fails where it overflows " + type.sql(),
        type.isIntegral() ? null : forDecimals);
  }

  private @Nullable Hazard division(Call call, Guards guards, String template) {
    Expression divisor = call.arguments().get(1);
    Bounds bounds = magnitudes.of(divisor);
    boolean isNeverZero =
        guards.exclude(divisor)
            || (bounds != null && !bounds.holds(0))
            || (divisor.isFoldable()
                && !(Interpreter.fold(divisor) instanceof Number number
                    && number.doubleValue() == 0));
    return isNeverZero || !call.dataType().isNumeric()
        ? null
        : new Hazard(call, "this fails where its divisor is 0", template);
  }

  private @Nullable Hazard index(Call call, String template) {
    Expression array = call.arguments().getFirst();
    Expression index = call.arguments().get(1);
    int first = call.is(Operator.SUBSCRIPT) ? 0 : 1;
    int length = 0;
    if (array instanceof Call made) {
      length =
          Property.ARRAY_CONSTRUCTOR.holdsFor(made)
              ? made.arguments().size()
              : made.routine().name().equals("split") ? 1 : 0;
    }
    return !(array.dataType() instanceof ArrayType) || isWithin(index, first, first + length - 1)
        ? null
        : new Hazard(call, "this fails on an index beyond the array", template);
  }

  private boolean isWithin(Expression number, int least, int most) {
    Bounds bounds = magnitudes.of(number);
    return bounds != null && bounds.isWithin(Bounds.of(least, most));
  }

  private boolean roundsToTens(Call call) {
    return call.dataType().isIntegral()
        && !isWithin(call.arguments().getLast(), 0, Integer.MAX_VALUE);
  }

  private static String parsing(Call call) {
    if (!call.dataType().isDate()) {
      return "try_to_timestamp({*})";
    }
    return call.arguments().size() == 1
        ? "try_cast({0} AS DATE)"
        : "to_date(try_to_timestamp({*}))";
  }
}
