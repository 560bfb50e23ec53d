package dev.touchstone.function.math;

import static dev.touchstone.error.Condition.ARITHMETIC_OVERFLOW;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__DATA_DIFF_TYPES;
import static dev.touchstone.version.SparkVersion.V4_1;
import static dev.touchstone.version.SparkVersion.V4_2;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.error.Quote;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.operator.Calculation;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.TypeFamily;
import java.math.BigDecimal;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The functions of real numbers. */
public final class MathFunctions extends Family {
  private static final int LARGEST_FACTORIAL = 20;

  @Override
  protected void declare() {
    scalar("abs")
        .takes(
            oneOf(TypeFamily.NUMERIC, TypeFamily.DAY_TIME_INTERVAL, TypeFamily.YEAR_MONTH_INTERVAL))
        .evaluates(MathFunctions::absolute);
    include(new Rounding());
    trigonometry();
    powers();
    Parameter point =
        oneOf(AtomicType.DOUBLE, TypeFamily.YEAR_MONTH_INTERVAL, TypeFamily.DAY_TIME_INTERVAL);
    scalar("signum", "sign")
        .takes(point)
        .returns(DOUBLE)
        .nullable()
        .mainNameInCapitals()
        .evaluates(v -> Math.signum(v.real(0)));
    scalar("rint").takes(DOUBLE).nullable().evaluates(v -> Math.rint(v.real(0)));
    scalar("e").returns(DOUBLE).shows("E()").evaluates(v -> Math.E);
    scalar("pi").returns(DOUBLE).shows("PI()").evaluates(v -> Math.PI);
    scalar("factorial").takes(INT).returns(LONG).nullable().evaluates(v -> factorial(v.integer(0)));
    scalar("isnan")
        .takes(oneOf(AtomicType.DOUBLE, AtomicType.FLOAT))
        .returns(BOOLEAN)
        .neverNull()
        .evaluatesNulls(v -> !v.isNull(0) && Double.isNaN(v.real(0)));
    scalar("width_bucket")
        .takes(point, point, point, LONG)
        .checks(MathFunctions::checkBounds)
        .returns(LONG)
        .nullable()
        .evaluates(v -> bucket(v.real(0), v.real(1), v.real(2), v.bigint(3)));
  }

  private void trigonometry() {
    real("sin", Math::sin);
    real("cos", Math::cos);
    real("tan", Math::tan);
    real("cot", x -> 1 / Math.tan(x));
    real("sec", x -> 1 / Math.cos(x));
    real("csc", x -> 1 / Math.sin(x));
    real("asin", Math::asin);
    real("acos", Math::acos);
    real("atan", Math::atan);
    real("sinh", Math::sinh);
    real("cosh", Math::cosh);
    real("tanh", Math::tanh);
    real("asinh", x -> Math.copySign(inverseSinh(Math.abs(x)), x)).since(V4_2);
    real(
            "asinh",
            x ->
                Double.isFinite(x * x)
                    ? StrictMath.log(x + Math.sqrt(x * x + 1))
                    : Math.copySign(inverseSinh(Math.abs(x)), x))
        .until(V4_1);
    real("acosh", MathFunctions::inverseCosh).since(V4_2);
    real(
            "acosh",
            x ->
                x >= 1 && Double.isFinite(x * x)
                    ? StrictMath.log(x + Math.sqrt(x * x - 1))
                    : inverseCosh(x))
        .until(V4_1);
    real("atanh", x -> (StrictMath.log1p(x) - StrictMath.log1p(-x)) / 2);
    real("degrees", Math::toDegrees);
    real("radians", Math::toRadians);
    scalar("atan2")
        .takes(DOUBLE, DOUBLE)
        .spelled("ATAN2")
        .evaluates(v -> Math.atan2(v.real(0) + 0.0, v.real(1) + 0.0));
    scalar("hypot")
        .takes(DOUBLE, DOUBLE)
        .spelled("HYPOT")
        .evaluates(v -> Math.hypot(v.real(0), v.real(1)));
  }

  private void powers() {
    real("sqrt", Math::sqrt);
    real("cbrt", Math::cbrt);
    real("exp", StrictMath::exp);
    real("expm1", StrictMath::expm1);
    scalar("power", "pow")
        .takes(DOUBLE, DOUBLE)
        .mainNameInCapitals()
        .evaluates(v -> StrictMath.pow(v.real(0), v.real(1)));
    logarithm("ln", 0, StrictMath::log);
    logarithm("log2", 0, x -> StrictMath.log(x) / StrictMath.log(2)).mainNameInCapitals();
    logarithm("log10", 0, StrictMath::log10).mainNameInCapitals();
    logarithm("log1p", -1, StrictMath::log1p).mainNameInCapitals();
    scalar("log").takes(DOUBLE).binds(call -> call.bind("log", call.bind("e"), call.argument(0)));
    scalar("log")
        .takes(DOUBLE, DOUBLE)
        .nullable()
        .mainNameInCapitals()
        .evaluates(
            v ->
                v.real(0) <= 0 || v.real(1) <= 0
                    ? null
                    : StrictMath.log(v.real(1)) / StrictMath.log(v.real(0)));
  }

  private Declaration real(String name, DoubleUnaryOperator function) {
    return scalar(name)
        .takes(DOUBLE)
        .nullable()
        .mainNameInCapitals()
        .evaluates(v -> function.applyAsDouble(v.real(0)));
  }

  /** A function that is NULL at and below its asymptote. */
  private Declaration logarithm(String name, double asymptote, DoubleUnaryOperator function) {
    return scalar(name)
        .takes(DOUBLE)
        .nullable()
        .evaluates(v -> v.real(0) <= asymptote ? null : function.applyAsDouble(v.real(0)));
  }

  /** For a value that is not negative, in the forms that lose least at each size. */
  private static double inverseSinh(double x) {
    if (x > 0x1p28) {
      return StrictMath.log(x) + StrictMath.log(2);
    }
    double root = Math.sqrt(x * x + 1);
    return x > 2
        ? StrictMath.log(2 * x + 1 / (root + x))
        : StrictMath.log1p(x + x * x / (1 + root));
  }

  private static double inverseCosh(double x) {
    if (x < 1) {
      return Double.NaN;
    }
    if (x >= 0x1p28) {
      return StrictMath.log(x) + StrictMath.log(2);
    }
    double excess = x - 1;
    return x > 2
        ? StrictMath.log(2 * x - 1 / (x + Math.sqrt(x * x - 1)))
        : StrictMath.log1p(excess + Math.sqrt(2 * excess + excess * excess));
  }

  private static @Nullable Object absolute(Arguments arguments) {
    Object value = arguments.value(0);
    if (value instanceof BigDecimal decimal) {
      return decimal.signum() < 0 ? Calculation.negate(arguments) : decimal;
    }
    if (value instanceof Double real) {
      return Math.abs(real);
    }
    if (value instanceof Float real) {
      return Math.abs(real);
    }
    Calculation.checkSmallNegation(arguments);
    DataType type = arguments.type(0);
    DataType stored = type instanceof IntervalType interval ? interval.storage() : type;
    Number result = Numbers.wrap(Math.abs(arguments.bigint(0)), stored);
    if (result.longValue() < 0 && (type instanceof IntervalType || arguments.settings().ansi())) {
      throw arguments.error(ARITHMETIC_OVERFLOW, "The absolute value", type);
    }
    return result;
  }

  private static @Nullable Object factorial(int n) {
    return n < 0 || n > LARGEST_FACTORIAL
        ? null
        : LongStream.rangeClosed(1, n).reduce(1, (a, b) -> a * b);
  }

  private static void checkBounds(Invocation call) {
    for (int i = 1; i <= 2; i++) {
      if (call.type(i).isYearMonth() != call.type(0).isYearMonth()
          || call.type(i).isDayTime() != call.type(0).isDayTime()) {
        throw call.mismatch(
            DATATYPE_MISMATCH__DATA_DIFF_TYPES,
            Quote.joined(call.types().take(3), " or ").parenthesized(),
            "needs a value and bounds of one kind");
      }
    }
  }

  private static @Nullable Object bucket(double value, double from, double to, long buckets) {
    if (buckets <= 0
        || buckets == Long.MAX_VALUE
        || Double.isNaN(value)
        || from == to
        || !Double.isFinite(from)
        || !Double.isFinite(to)) {
      return null;
    }
    if (from < to ? value < from : value > from) {
      return 0L;
    }
    if (from < to ? value >= to : value <= to) {
      return buckets + 1;
    }
    return (long) ((double) buckets * (value - from) / (to - from)) + 1;
  }
}
