package dev.touchstone.function.aggregate;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__VALUE_OUT_OF_RANGE;
import static dev.touchstone.function.Declaration.Clause.WITHIN_GROUP;

import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Property;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.TypeFamily;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;

/** The aggregates that describe how values are spread: percentiles, modes and estimates. */
public final class DistributionFunctions extends Family {
  private static final Parameter MEASURE =
      oneOf(
          TypeFamily.NUMERIC,
          TypeFamily.YEAR_MONTH_INTERVAL,
          TypeFamily.DAY_TIME_INTERVAL,
          TypeFamily.ANY_TIME);
  static final Parameter POINT =
      oneOf(
          TypeFamily.NUMERIC,
          AtomicType.DATE,
          AtomicType.TIMESTAMP,
          AtomicType.TIMESTAMP_NTZ,
          TypeFamily.ANY_TIME,
          TypeFamily.YEAR_MONTH_INTERVAL,
          TypeFamily.DAY_TIME_INTERVAL);
  private static final Parameter FRACTIONS =
      oneOf(AtomicType.DOUBLE, new ArrayType(AtomicType.DOUBLE, false))
          .constant()
          .called("percentage");

  @Override
  protected void declare() {
    aggregate("median")
        .is(Property.SORTS_INPUT)
        .takes(MEASURE)
        .standsFor(
            call -> call.bind("percentile", call.argument(0), Literal.of(0.5, AtomicType.DOUBLE)))
        .aggregates(group -> Percentiles.continuous(group.values(), 0.5, group, false));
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
        .prints("{name}({*}, 0, 0, {" + SqlConf.LEGACY_PERCENTILE_DISC.key() + "})")
        .aggregates(group -> Percentiles.ordered(group, Percentiles::discrete));
    aggregate("percentile_approx", "approx_percentile")
        .is(Property.TRAILING_OPTIONS)
        .takes(POINT, FRACTIONS, INTEGRAL.constant().orElse(10_000).called("accuracy"))
        .checks(call -> checkFractions(call.requireWithin(2, 1, Integer.MAX_VALUE), 1))
        .returns(call -> oneForEachFraction(call.type(0), call.type(1)))
        .prints("{name}({*}, 0, 0)")
        .aggregates(Percentiles::approximate);
    include(new Modes());
    include(new Estimates());
  }

  private static DataType exactType(DataType measure) {
    if (measure instanceof IntervalType interval) {
      return interval.widest();
    }
    return measure instanceof TimeType ? measure : AtomicType.DOUBLE;
  }

  private static DataType oneForEachFraction(DataType type, DataType fractions) {
    return fractions instanceof ArrayType ? new ArrayType(type, false) : type;
  }

  private static void checkFractions(Invocation call, int position) {
    Object value = call.requiredConstant(position);
    for (Object fraction : value instanceof List<?> list ? list : List.of(value)) {
      if (fraction != null && ((Double) fraction < 0 || (Double) fraction > 1)) {
        throw call.mismatch(
            DATATYPE_MISMATCH__VALUE_OUT_OF_RANGE,
            "percentage",
            "[0.0, 1.0]",
            value instanceof List<?> all ? Quote.joined(all, ",") : fraction,
            "needs fractions between 0 and 1");
      }
    }
  }

  /** A bound call has the key, the fraction, and whether the order is descending. */
  private Declaration ordered(String name) {
    return aggregate(name)
        .is(Property.SORTS_INPUT)
        .takes(FRACTIONS)
        .allows(WITHIN_GROUP)
        .binds(DistributionFunctions::bindOrdered)
        .named(
            (call, text) -> {
              if (call.arguments().size() < 3) { // An error shows the key as an argument.
                text.call(name, call.arguments());
                return;
              }
              text.add(name).add("(").add(call.arguments().get(1)).add(")");
              WithinGroup.name(call.arguments().get(0), Interpreter.flag(call, 2), text);
            });
  }

  private static Expression bindOrdered(Invocation written) {
    SortOrder order = WithinGroup.onlyKey(written, 0);
    Invocation call =
        written
            .with(Lists.immutable.of(order.child(), written.argument(0)))
            .castImplicitly(0, MEASURE.type())
            .castImplicitly(1, FRACTIONS.type());
    call.requireType(0, MEASURE.type()).requireType(1, FRACTIONS.type());
    checkFractions(call, 1);
    Literal descending = Literal.of(!order.ascending(), AtomicType.BOOLEAN);
    return call.with(call.arguments().newWith(descending))
        .call(oneForEachFraction(exactType(call.type(0)), call.type(1)));
  }
}
