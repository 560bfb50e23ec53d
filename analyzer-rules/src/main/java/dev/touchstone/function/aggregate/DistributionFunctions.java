package dev.touchstone.function.aggregate;

import static dev.touchstone.function.Declaration.Clause.WITHIN_GROUP;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.function.Clauses;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Group;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Numerics;
import dev.touchstone.function.Parameter;
import dev.touchstone.tree.Text;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.Types;
import dev.touchstone.type.value.Values;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** The aggregates that describe how values are spread: percentiles, modes and estimates. */
public final class DistributionFunctions extends Family {
  private static final Parameter MEASURE =
      oneOf(
          TypeFamily.NUMERIC,
          TypeFamily.YEAR_MONTH_INTERVAL,
          TypeFamily.DAY_TIME_INTERVAL,
          TypeFamily.ANY_TIME);
  private static final Parameter POINT =
      oneOf(
          TypeFamily.NUMERIC,
          AtomicType.DATE,
          AtomicType.TIMESTAMP,
          AtomicType.TIMESTAMP_NTZ,
          TypeFamily.ANY_TIME,
          TypeFamily.YEAR_MONTH_INTERVAL,
          TypeFamily.DAY_TIME_INTERVAL);
  private static final Parameter FRACTIONS =
      oneOf(AtomicType.DOUBLE, new ArrayType(AtomicType.DOUBLE, true)).constant();

  /** The deviation of a HyperLogLog estimate with 8 registers. Spark wants more than that. */
  private static final double COARSEST_DEVIATION = 1.106 / Math.sqrt(8);

  @Override
  protected void declare() {
    aggregate("median")
        .takes(MEASURE)
        .returns(call -> exactType(call.type(0)))
        .aggregates(group -> Percentiles.continuous(group.values(), 0.5, group.type(0), false));
    aggregate("percentile")
        .takes(MEASURE, FRACTIONS, INTEGRAL.orElse(Literal.of(1L, AtomicType.LONG)))
        .checks(call -> checkFractions(call, 1))
        .returns(call -> oneForEachFraction(exactType(call.type(0)), call.type(1)))
        .prints("{name}({*}, 0, 0, false)")
        .aggregates(Percentiles::weighted);
    ordered("percentile_cont")
        .prints("{name}({*})")
        .aggregates(group -> Percentiles.ordered(group, Percentiles::continuous));
    ordered("percentile_disc")
        .prints("{name}({*}, 0, 0, {" + Percentiles.LEGACY_DISCRETE + "})")
        .aggregates(group -> Percentiles.ordered(group, Percentiles::discrete));
    aggregate("percentile_approx", "approx_percentile")
        .takes(POINT, FRACTIONS, INTEGRAL.constant().orElse(10_000))
        .checks(call -> checkFractions(call.requireWithin(2, 1, Integer.MAX_VALUE), 1))
        .returns(call -> oneForEachFraction(call.type(0), call.type(1)))
        .prints("{name}({*}, 0, 0)")
        .aggregates(Percentiles::approximate);
    aggregate("mode")
        .takes(ANY.optional(), BOOLEAN.constant().optional())
        .allows(WITHIN_GROUP)
        .binds(DistributionFunctions::bindMode)
        .prints("mode({0}, 0, 0, {1?})")
        .named(DistributionFunctions::nameMode)
        .aggregates(DistributionFunctions::mode);
    estimates();
  }

  private void estimates() {
    aggregate("approx_count_distinct")
        .takes(ANY, DOUBLE.constant().orElse(Literal.of(0.05, AtomicType.DOUBLE)))
        .binds(DistributionFunctions::bindDistinctEstimate)
        .neverNull()
        .prints("{name}({*}, 0, 0)")
        .named("{name}({0})");
    aggregate("histogram_numeric")
        .takes(POINT, INT.constant())
        .checks(call -> call.requireWithin(1, 2, Integer.MAX_VALUE))
        .returns(call -> arrayOfPairs("x", call.type(0), "y", AtomicType.DOUBLE, true))
        .prints("{name}({*}, 0, 0)")
        .aggregates(Percentiles::histogram);
    aggregate("approx_top_k")
        .takes(ANY, INT.orElse(5), INT.orElse(10_000))
        .checks(DistributionFunctions::checkItems)
        .returns(call -> arrayOfPairs("item", call.type(0), "count", AtomicType.LONG, false))
        .neverNull()
        .prints("{name}({*}, 0, 0)");
    aggregate("count_min_sketch")
        .takes(
            oneOf(TypeFamily.INTEGRAL, AtomicType.STRING, AtomicType.BINARY)
                .uncast()
                .named("column"),
            DOUBLE.uncast().constant().named("epsilon"),
            DOUBLE.uncast().constant().named("confidence"),
            oneOf(AtomicType.INT, AtomicType.LONG).uncast().constant().named("seed"))
        .checks(DistributionFunctions::checkSketch)
        .returns(BINARY)
        .neverNull()
        .prints("{name}({*}, 0, 0)");
  }

  private static DataType exactType(DataType measure) {
    if (measure instanceof IntervalType interval) {
      return interval.isYearMonth() ? IntervalType.YEAR_MONTH : IntervalType.DAY_TIME;
    }
    return measure instanceof TimeType ? measure : AtomicType.DOUBLE;
  }

  private static DataType oneForEachFraction(DataType type, DataType fractions) {
    return fractions instanceof ArrayType ? new ArrayType(type, false) : type;
  }

  private static DataType arrayOfPairs(
      String name, DataType type, String otherName, DataType otherType, boolean nullable) {
    ImmutableList<StructField> fields =
        Lists.immutable.of(
            new StructField(name, type, true), new StructField(otherName, otherType, nullable));
    return new ArrayType(new StructType(fields), nullable);
  }

  private static void checkFractions(Invocation call, int position) {
    Object value = call.requiredConstant(position);
    for (Object fraction : value instanceof List<?> list ? list : List.of(value)) {
      if (fraction != null && ((Double) fraction < 0 || (Double) fraction > 1)) {
        throw call.mismatch("VALUE_OUT_OF_RANGE", "needs fractions between 0 and 1");
      }
    }
  }

  /** A bound call has the key, the fraction, and whether the order is descending. */
  private Declaration ordered(String name) {
    return aggregate(name)
        .takes(FRACTIONS)
        .allows(WITHIN_GROUP)
        .binds(DistributionFunctions::bindOrdered)
        .named(
            (call, text) -> {
              text.add(name).add("(").add(call.arguments().get(1)).add(")");
              nameOrder(call.arguments().get(0), isTrue(call.arguments().get(2)), text);
            });
  }

  private static Expression bindOrdered(Invocation written) {
    SortOrder order = onlyKey(written);
    Invocation fraction = written.coerced();
    checkFractions(fraction, 0);
    Literal descending = Literal.of(!order.ascending(), AtomicType.BOOLEAN);
    Invocation call =
        fraction
            .with(Lists.immutable.of(order.child(), fraction.argument(0), descending))
            .castImplicitly(0, MEASURE.type());
    call.requireType(0, MEASURE.type());
    return call.call(oneForEachFraction(exactType(call.type(0)), call.type(1)));
  }

  private static SortOrder onlyKey(Invocation call) {
    String condition = "INVALID_WITHIN_GROUP_EXPRESSION.";
    ImmutableList<Expression> keys = call.clauses().withinGroup();
    if (call.clauses().distinct()) {
      throw call.rejected(condition + "DISTINCT_UNSUPPORTED", "does not allow DISTINCT");
    }
    if (keys.isEmpty()) {
      throw call.rejected(condition + "WITHIN_GROUP_MISSING", "needs WITHIN GROUP");
    }
    if (keys.size() > 1 || (call.count() > 0 && call.signature().name().equals("mode"))) {
      throw call.rejected(condition + "WRONG_NUM_ORDERINGS", "takes one value to order by");
    }
    return (SortOrder) keys.getFirst();
  }

  private static void nameOrder(Expression key, boolean descending, Text text) {
    text.add(" WITHIN GROUP (ORDER BY ").add(key).add(descending ? " DESC)" : ")");
  }

  private static boolean isTrue(Expression flag) {
    return Objects.equals(Interpreter.fold(flag), true);
  }

  /** A bound call has the value and, if ties are to be broken, whether the lowest wins. */
  private static Expression bindMode(Invocation call) {
    Clauses clauses = call.clauses();
    if (call.count() == 0 || clauses.distinct() || clauses.withinGroup().notEmpty()) {
      SortOrder order = onlyKey(call);
      Literal lowest = Literal.of(order.ascending(), AtomicType.BOOLEAN);
      return call.with(Lists.immutable.of(order.child(), lowest)).call(order.dataType());
    }
    if (call.count() == 1) {
      return call.call(call.type(0));
    }
    if (!call.argument(1).isFoldable()) {
      throw call.rejected("NON_FOLDABLE_ARGUMENT", "needs a constant as argument 2");
    }
    if (call.constant(1) == null) {
      throw call.rejected("DATATYPE_MISMATCH.UNEXPECTED_NULL", "needs TRUE or FALSE, not NULL");
    }
    if (call.type(1) != AtomicType.BOOLEAN) {
      throw call.rejected("UNEXPECTED_INPUT_TYPE", "needs TRUE or FALSE as argument 2");
    }
    return isTrue(call.argument(1))
        ? call.with(1, Literal.of(true, AtomicType.BOOLEAN)).call(call.type(0))
        : call.with(call.arguments().take(1)).call(call.type(0));
  }

  /** Spark names the order the wrong way round: {@code ORDER BY a} shows as {@code a DESC}. */
  private static void nameMode(Call call, Text text) {
    if (call.arguments().size() == 1) {
      text.call("mode", call.arguments());
    } else {
      nameOrder(call.arguments().get(0), isTrue(call.arguments().get(1)), text.add("mode()"));
    }
  }

  private static @Nullable Object mode(Group group) {
    DataType type = group.type(0);
    Map<@Nullable Object, Integer> counts = new HashMap<>();
    group.values().forEach(value -> counts.merge(Values.key(value, type), 1, Integer::sum));
    Comparator<Object> byCount =
        Comparator.comparingInt(value -> counts.getOrDefault(Values.key(value, type), 0));
    if (group.call().arguments().size() > 1) {
      int direction = isTrue(group.call().arguments().get(1)) ? -1 : 1;
      byCount = byCount.thenComparing((a, b) -> direction * Values.compare(a, b, type));
    }
    return group.values().stream().max(byCount).orElse(null);
  }

  private static Expression bindDistinctEstimate(Invocation call) {
    if (!(call.argument(1) instanceof Literal literal
        && (literal.value() instanceof Double || literal.value() instanceof BigDecimal))) {
      throw call.rejected("_LEGACY_ERROR_TEMP_1104", "needs a fractional literal as argument 2");
    }
    double deviation = Numerics.real(literal.value());
    if (deviation < 0 || deviation >= COARSEST_DEVIATION) {
      throw call.rejected("FAILED_FUNCTION_CALL", "needs a relative deviation from 0 to 0.39");
    }
    return call.with(1, Literal.of(deviation, AtomicType.DOUBLE)).call(AtomicType.LONG);
  }

  private static void checkItems(Invocation call) {
    if (!call.arguments().drop(1).allSatisfy(Expression::isFoldable)) {
      throw call.mismatch("TYPE_CHECK_FAILURE_WITH_HINT", "needs constants as its limits");
    }
    DataType type = call.type(0);
    if (!(Types.isNumeric(type)
        || Types.isDateTime(type)
        || type instanceof TimeType
        || type == AtomicType.STRING
        || type == AtomicType.BOOLEAN)) {
      throw call.mismatch("TYPE_CHECK_FAILURE_WITH_HINT", "cannot count values of " + type.sql());
    }
  }

  private static void checkSketch(Invocation call) {
    double epsilon = Numerics.real(call.requiredConstant(1));
    double confidence = Numerics.real(call.requiredConstant(2));
    call.requiredConstant(3);
    if (epsilon <= 0 || confidence <= 0 || confidence >= 1) {
      throw call.mismatch(
          "VALUE_OUT_OF_RANGE", "needs a positive epsilon, and a confidence between 0 and 1");
    }
  }
}
