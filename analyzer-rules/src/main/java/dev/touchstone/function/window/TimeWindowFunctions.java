package dev.touchstone.function.window;

import static dev.touchstone.error.Condition.CANNOT_PARSE_INTERVAL;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__PARAMETER_CONSTRAINT_VIOLATION;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__VALUE_OUT_OF_RANGE;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1040;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1207;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_3231;

import dev.touchstone.coercion.Casts;
import dev.touchstone.coercion.Conversion;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Property;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.CalendarInterval;
import dev.touchstone.type.value.DateTimes;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * The functions that put rows into stretches of time. A rule replaces each call with a column,
 * whose name the call shows. The durations of {@code window} are bound to microseconds.
 */
final class TimeWindowFunctions extends Family {
  private static final Parameter MOMENT = oneOf(AtomicType.TIMESTAMP, AtomicType.TIMESTAMP_NTZ);

  @Override
  protected void declare() {
    column("window")
        .is(Property.FIXED_TIME_WINDOW)
        .takes(ANY, ANY, ANY.optional(), ANY.optional())
        .binds(TimeWindowFunctions::window)
        .named("window")
        .neverNull();
    column("session_window")
        .is(Property.SESSION_WINDOW)
        .takes(ANY, ANY)
        .binds(TimeWindowFunctions::session)
        .named("session_window")
        .neverNull();
    column("window_time")
        .is(Property.WINDOW_TIME)
        .takes(ANY)
        .returns(TimeWindowFunctions::timeOfWindow)
        .nullable();

    scalar("knownnullable")
        .is(Property.NULLABILITY_MARK)
        .internal()
        .takes(ANY)
        .nullable()
        .evaluates(arguments -> arguments.value(0));
    // The second argument is a NULL of the type to convert to.
    scalar("precisetimestampconversion")
        .internal()
        .takes(ANY, ANY)
        .returns(call -> call.type(1))
        .nullableWith(0)
        .prints(TimeWindowFunctions::describeConversion)
        .evaluatesNulls(arguments -> arguments.get(0));
  }

  private Declaration column(String name) {
    return scalar(name).has(Trait.PENDING | Trait.NOT_FOLDABLE);
  }

  private static Expression window(Invocation call) {
    long duration = micros(call, 1);
    long slide = call.count() > 2 ? micros(call, 2) : duration;
    long start = call.count() > 3 ? micros(call, 3) : 0;
    Expression time = time(call);
    if (duration <= 0 || slide <= 0) {
      throw call.mismatch(
          DATATYPE_MISMATCH__VALUE_OUT_OF_RANGE,
          Quote.id(duration <= 0 ? "window_duration" : "slide_duration"),
          "(0, " + Long.MAX_VALUE + "]",
          (duration <= 0 ? duration : slide) + "L",
          "needs a positive duration and slide");
    }
    if (slide > duration || Math.abs(start) >= slide) {
      throw call.mismatch(
          DATATYPE_MISMATCH__PARAMETER_CONSTRAINT_VIOLATION,
          Quote.id(slide > duration ? "slide_duration" : "abs(start_time)"),
          (slide > duration ? slide : Math.abs(start)) + "L",
          slide > duration ? "<=" : "<",
          Quote.id(slide > duration ? "window_duration" : "slide_duration"),
          (slide > duration ? duration : slide) + "L");
    }
    ImmutableList<Expression> durations =
        Lists.immutable
            .of(duration, slide, start)
            .collect(micros -> Literal.of(micros, AtomicType.LONG));
    return call.with(Lists.immutable.of(time).newWithAll(durations)).call(stretchOf(time));
  }

  private static Expression session(Invocation call) {
    Expression time = time(call);
    if (!Casts.canCast(call.type(1), AtomicType.CALENDAR_INTERVAL, Cast.Mode.LEGACY)) {
      throw call.rejected(_LEGACY_ERROR_TEMP_1040, call.type(1).sql());
    }
    return call.with(0, time).cast(1, AtomicType.CALENDAR_INTERVAL).call(stretchOf(time));
  }

  /** A window of windows goes by the time of each. */
  private static Expression time(Invocation call) {
    if (call.type(0) instanceof StructType) {
      return call.bind("window_time", call.argument(0));
    }
    Invocation cast = call.castImplicitly(0, MOMENT.type());
    cast.requireType(0, MOMENT.type());
    return cast.argument(0);
  }

  private static DataType stretchOf(Expression time) {
    return new StructType(
        Lists.immutable
            .of("start", "end")
            .collect(name -> new StructField(name, time.dataType(), true)));
  }

  private static DataType timeOfWindow(Invocation call) {
    if (call.type(0) instanceof StructType struct
        && struct.fields().collect(StructField::name).equals(List.of("start", "end"))
        && struct.fields().allSatisfy(field -> field.type().isTimestamp())) {
      return struct.fields().getFirst().type();
    }
    throw call.unexpectedType(0, Quote.text("STRUCT").reading("a time window"));
  }

  private static long micros(Invocation call, int position) {
    Object value = call.argument(position) instanceof Literal literal ? literal.value() : null;
    if (value instanceof Number micros
        && (call.type(position) == AtomicType.INT || call.type(position) == AtomicType.LONG)) {
      return micros.longValue();
    }
    if (!(value instanceof String text)) {
      throw call.rejected(_LEGACY_ERROR_TEMP_1207, position + 1);
    }
    if (!(Conversion.evaluate(
            value,
            AtomicType.STRING,
            AtomicType.CALENDAR_INTERVAL,
            Cast.Mode.LEGACY,
            call.settings())
        instanceof CalendarInterval interval)) {
      throw call.rejected(CANNOT_PARSE_INTERVAL, Quote.string(text));
    }
    if (interval.months() != 0) {
      throw call.rejected(_LEGACY_ERROR_TEMP_3231, value);
    }
    return interval.days() * DateTimes.MICROS_PER_DAY + interval.microseconds();
  }

  private static void describeConversion(Call call, Text text) {
    text.add("precisetimestampconversion(").add(call.arguments().getFirst());
    for (Expression argument : call.arguments()) {
      text.add(", ").add(argument.dataType().className());
    }
    text.add(")");
  }
}
