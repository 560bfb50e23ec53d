package dev.touchstone.function.math;

import static dev.touchstone.error.Condition.ARITHMETIC_OVERFLOW;
import static dev.touchstone.error.Condition.NON_FOLDABLE_ARGUMENT;
import static dev.touchstone.error.Condition.NUMERIC_VALUE_OUT_OF_RANGE__WITHOUT_SUGGESTION;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Quote;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.TypeFamily;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** The functions that round a number to a scale. */
final class Rounding extends Family {
  /** Rounding to a scale beyond this changes nothing more, for any type. */
  private static final int WIDEST_SCALE = 400;

  @Override
  protected void declare() {
    nearest("round", RoundingMode.HALF_UP);
    nearest("bround", RoundingMode.HALF_EVEN);
    directed(RoundingMode.CEILING, "ceil", "ceiling");
    directed(RoundingMode.FLOOR, "floor");
  }

  private void nearest(String name, RoundingMode mode) {
    scalar(name)
        .takes(NUMERIC, INT.constant().orElse(0).called("scale"))
        .returns(Rounding::roundedType)
        .nullable()
        .evaluates(v -> round(v, v.integer(1), mode));
  }

  private void directed(RoundingMode mode, String... names) {
    scalar(names)
        .takes(oneOf(AtomicType.DOUBLE, TypeFamily.DECIMAL, AtomicType.LONG))
        .returns(Rounding::wholeType)
        .nullable()
        .mainNameInCapitals()
        .evaluates(v -> whole(v, mode));
    scalar(names)
        .takes(Parameter.of(TypeFamily.DECIMAL), INT.constant())
        .statesCounts("2")
        .prepares(Rounding::checkScale)
        .returns(Rounding::roundedType)
        .nullable()
        .evaluates(v -> round(v, v.integer(1), mode));
  }

  private static Invocation checkScale(Invocation call) {
    if (!call.argument(1).isFoldable()
        || call.type(1) != AtomicType.INT
        || call.constant(1) == null) {
      throw call.rejected(NON_FOLDABLE_ARGUMENT, Quote.id("scale"), AtomicType.INT);
    }
    return call;
  }

  private static DataType wholeType(Invocation call) {
    if (!(call.type(0) instanceof DecimalType decimal)) {
      return AtomicType.LONG;
    }
    return decimal.scale() == 0 ? decimal : DecimalType.bounded(decimal.integralDigits() + 1, 0);
  }

  private static DataType roundedType(Invocation call) {
    if (!(call.type(0) instanceof DecimalType decimal)) {
      return call.type(0);
    }
    int scale = call.constant(1) instanceof Integer written ? bounded(written) : 0;
    int digits = decimal.integralDigits() + 1;
    if (scale < 0) {
      return DecimalType.bounded(Math.max(digits, 1 - scale), 0);
    }
    int kept = Math.min(decimal.scale(), scale);
    return DecimalType.bounded(digits + kept, kept);
  }

  private static int bounded(int scale) {
    return Math.max(-WIDEST_SCALE, Math.min(scale, WIDEST_SCALE));
  }

  private static @Nullable Object whole(Arguments arguments, RoundingMode mode) {
    if (arguments.value(0) instanceof Double real) {
      if (arguments.settings().ansi()
          && arguments.settings().has(Capability.CHECKED_ROUNDING)
          && (real >= 0x1p63 || real < -0x1p63)) {
        throw arguments.error(ARITHMETIC_OVERFLOW, "The rounded value", AtomicType.LONG);
      }
      return (long) (mode == RoundingMode.CEILING ? Math.ceil(real) : Math.floor(real));
    }
    return round(arguments, 0, mode);
  }

  private static @Nullable Object round(Arguments arguments, int scale, RoundingMode mode) {
    DataType type = arguments.call().dataType();
    if (type.isFloatingPoint()) {
      double real = arguments.real(0);
      double rounded =
          Double.isFinite(real)
              ? BigDecimal.valueOf(real).setScale(bounded(scale), mode).doubleValue()
              : real;
      return type == AtomicType.FLOAT ? (Object) (float) rounded : (Object) rounded;
    }
    BigDecimal rounded =
        Numbers.toDecimal((Number) arguments.value(0)).setScale(bounded(scale), mode);
    if (type instanceof DecimalType decimal) {
      BigDecimal result = rounded.setScale(decimal.scale(), mode);
      if (result.precision() > decimal.precision()) {
        if (!arguments.settings().has(Capability.RANGE_CONDITION_OF_ROUNDING)) {
          throw arguments.error(
              Condition.DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION,
              result.precision(),
              decimal.precision());
        }
        throw arguments.error(
            NUMERIC_VALUE_OUT_OF_RANGE__WITHOUT_SUGGESTION,
            rounded.toPlainString(),
            arguments.value(0),
            decimal.precision(),
            decimal.scale(),
            type);
      }
      return result;
    }
    Number result = Numbers.wrap(rounded.longValue(), type);
    if (arguments.settings().ansi()
        && rounded.compareTo(BigDecimal.valueOf(result.longValue())) != 0) {
      throw arguments.error(ARITHMETIC_OVERFLOW, "The rounded value", type);
    }
    return result;
  }
}
