package dev.touchstone.function.aggregate;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__TYPE_CHECK_FAILURE_WITH_HINT;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__VALUE_OUT_OF_RANGE;
import static dev.touchstone.error.Condition.FAILED_FUNCTION_CALL;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1104;
import static dev.touchstone.version.SparkVersion.V4_1;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Property;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.TypeFamily;
import java.math.BigDecimal;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** The aggregates that summarize their input in bounded memory. */
public final class Estimates extends Family {
  /** The deviation of a HyperLogLog estimate with 8 registers. Spark wants more than that. */
  private static final double COARSEST_DEVIATION = 1.106 / Math.sqrt(8);

  @Override
  protected void declare() {
    aggregate("approx_count_distinct")
        .is(Property.TRAILING_OPTIONS)
        .takes(ANY, DOUBLE.constant().orElse(Literal.of(0.05, AtomicType.DOUBLE)))
        .binds(Estimates::bindDistinctEstimate)
        .neverNull()
        .prints("{name}({*}, 0, 0)")
        .named("{name}({0})")
        .aggregates(HashedEstimates::distinct);
    aggregate("histogram_numeric")
        .takes(DistributionFunctions.POINT, INT.constant())
        .checks(call -> call.requireWithin(1, 2, Integer.MAX_VALUE))
        .returns(call -> arrayOfPairs("x", call.type(0), "y", AtomicType.DOUBLE, true))
        .prints("{name}({*}, 0, 0)")
        .aggregates(Percentiles::histogram);
    aggregate("approx_top_k")
        .since(V4_1)
        .takes(ANY, INT.orElse(5), INT.orElse(10_000))
        .checks(Estimates::checkItems)
        .returns(call -> arrayOfPairs("item", call.type(0), "count", AtomicType.LONG, false))
        .neverNull()
        .prints("{name}({*}, 0, 0)");
    aggregate("count_min_sketch")
        .collates(Collating.NONE)
        .takes(
            oneOf(TypeFamily.INTEGRAL, AtomicType.STRING, AtomicType.BINARY)
                .uncast()
                .named("column"),
            DOUBLE.uncast().constant().named("epsilon"),
            DOUBLE.uncast().constant().named("confidence"),
            oneOf(AtomicType.INT, AtomicType.LONG).uncast().constant().named("seed"))
        .checks(Estimates::checkSketch)
        .aggregates(HashedEstimates::countMinSketch)
        .returns(BINARY)
        .neverNull()
        .prints("{name}({*}, 0, 0)");
  }

  public static DataType arrayOfPairs(
      String name, DataType type, String otherName, DataType otherType, boolean nullable) {
    ImmutableList<StructField> fields =
        Lists.immutable.of(
            new StructField(name, type, true), new StructField(otherName, otherType, nullable));
    return new ArrayType(new StructType(fields), nullable);
  }

  private static Expression bindDistinctEstimate(Invocation call) {
    if (!(call.argument(1) instanceof Literal literal
        && (literal.value() instanceof Double || literal.value() instanceof BigDecimal))) {
      throw call.rejected(_LEGACY_ERROR_TEMP_1104);
    }
    double deviation = Numbers.real(literal.value());
    if (deviation < 0 || deviation >= COARSEST_DEVIATION) {
      throw call.rejected(FAILED_FUNCTION_CALL, "needs a relative deviation from 0 to 0.39");
    }
    return call.with(1, Literal.of(deviation, AtomicType.DOUBLE)).call(AtomicType.LONG);
  }

  public static void checkItems(Invocation call) {
    if (!call.arguments().drop(1).allSatisfy(Expression::isFoldable)) {
      throw call.mismatch(
          DATATYPE_MISMATCH__TYPE_CHECK_FAILURE_WITH_HINT, "needs constants as its limits");
    }
    DataType type = call.type(0);
    if (!(type.isNumeric()
        || type.isDateTime()
        || type instanceof TimeType
        || type.isString()
        || type.isBoolean())) {
      throw call.mismatch(
          DATATYPE_MISMATCH__TYPE_CHECK_FAILURE_WITH_HINT, "cannot count values of " + type.sql());
    }
  }

  private static void checkSketch(Invocation call) {
    double epsilon = Numbers.real(call.requiredConstant(1));
    double confidence = Numbers.real(call.requiredConstant(2));
    call.requiredConstant(3);
    if (epsilon <= 0 || confidence <= 0 || confidence >= 1) {
      throw call.mismatch(
          DATATYPE_MISMATCH__VALUE_OUT_OF_RANGE,
          epsilon <= 0 ? "eps" : "confidence",
          epsilon <= 0 ? "(0.0, " + Double.MAX_VALUE + "]" : "(0.0, 1.0)",
          epsilon <= 0 ? epsilon : confidence,
          "needs a positive epsilon, and a confidence between 0 and 1");
    }
  }
}
