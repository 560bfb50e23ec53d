package dev.touchstone.rule.window;

import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_3101;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Limit;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Metadata;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Calls;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Property;
import dev.touchstone.plan.Expand;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.scope.Scope;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.CalendarInterval;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Builds the operators that put the value of one time window call before a plan's columns. */
record TimeWindows(Call call, Plan child, Scope scope, Calls calls) {
  TimeWindows(Call call, Plan child, Scope scope) {
    this(call, child, scope, Calls.inPlaceOf(call));
  }

  Plan plan() {
    if (Property.FIXED_TIME_WINDOW.holdsFor(call)) {
      return fixedWindows();
    }
    return Property.SESSION_WINDOW.holdsFor(call) ? sessions() : lastInstant();
  }

  private Plan fixedWindows() {
    long duration = duration(1);
    long slide = duration(2);
    Expression hasTime = calls.of(Operator.IS_NOT_NULL, argument());
    if (duration == slide) {
      return withColumn(window(0), filter(hasTime, child));
    }
    long overlapping = (duration - 1) / slide + 1;
    Limit.NODES.check((long) (overlapping * (child.output().size() + 64.0)), call.origin());
    MutableList<ImmutableList<Expression>> projections = Lists.mutable.empty();
    for (long i = 0; i < overlapping; i++) {
      projections.add(Lists.immutable.of(window(i * slide)).newWithAll(child.output()));
    }
    Attribute column =
        Attribute.of("window", call.dataType(), false, scope.newId()).withMetadata(metadata());
    Plan expand =
        Expand.of(
            projections.toImmutable(),
            Lists.immutable.of(column).newWithAll(child.output()),
            child,
            call.origin());
    Expression inside =
        calls.of(
            Operator.AND,
            calls.of(Operator.GREATER_OR_EQUAL, argument(), start(column)),
            calls.of(Operator.LESS, argument(), end(column)));
    return filter(duration % slide == 0 ? hasTime : inside, expand);
  }

  /** The window that starts some microseconds before the last one to hold the row. */
  private Expression window(long earlier) {
    Expression time = convert(argument(), AtomicType.LONG);
    Expression slide = call.arguments().get(2);
    Expression remainder =
        calls.of(
            Operator.REMAINDER, calls.of(Operator.SUBTRACT, time, call.arguments().get(3)), slide);
    Expression isNegative = calls.of(Operator.LESS, remainder, Literal.of(0, AtomicType.INT));
    Expression sinceStart =
        calls.of(Operator.CASE, isNegative, calls.of(Operator.ADD, remainder, slide), remainder);
    Expression start =
        calls.of(
            Operator.SUBTRACT,
            calls.of(Operator.SUBTRACT, time, sinceStart),
            Literal.of(earlier, AtomicType.LONG));
    Expression end = calls.of(Operator.ADD, start, call.arguments().get(1));
    return stretch(calls.of("knownnullable", toTime(start)), end);
  }

  private Plan sessions() {
    Expression gap = call.arguments().get(1);
    Expression start = toTime(convert(argument(), AtomicType.LONG));
    Plan plan =
        withColumn(
            stretch(
                start.nullable() ? start : calls.of("knownnullable", start),
                convert(calls.of(Operator.ADD, argument(), gap), AtomicType.LONG)),
            child);
    Attribute column = plan.output().getFirst();
    Expression hasTime = calls.of(Operator.IS_NOT_NULL, argument());
    boolean lasts =
        gap.isFoldable()
            && Interpreter.fold(gap) instanceof CalendarInterval length
            && length.months() + length.days() + length.microseconds() > 0;
    return filter(
        lasts
            ? hasTime
            : calls.of(
                Operator.AND, hasTime, calls.of(Operator.GREATER, end(column), start(column))),
        plan);
  }

  private Plan lastInstant() {
    if (!(argument() instanceof Attribute column) || !column.metadata().isTimeWindow()) {
      throw Fault.resolution(_LEGACY_ERROR_TEMP_3101, call.origin(), call.toString()).raise();
    }
    Expression micros =
        calls.of(
            Operator.SUBTRACT,
            convert(end(column), AtomicType.LONG),
            Literal.of(1L, AtomicType.LONG));
    return withColumn(convert(micros, call.dataType()), child);
  }

  /** A window keeps the watermark of its time, and so does the last instant of a window. */
  private Metadata metadata() {
    Metadata kept =
        argument() instanceof Attribute time
            ? Metadata.NONE.withWatermark(time.metadata().watermark())
            : Metadata.NONE;
    return call.dataType() instanceof StructType ? kept.ofTimeWindow() : kept;
  }

  private Plan withColumn(Expression value, Plan plan) {
    Expression column =
        Alias.of(value, call.prettyName(), scope.newId(), metadata(), value.origin());
    return Project.of(Lists.immutable.of(column).newWithAll(plan.output()), plan, call.origin());
  }

  private Plan filter(Expression condition, Plan plan) {
    return Filter.of(condition, plan, call.origin());
  }

  private Expression stretch(Expression start, Expression endMicros) {
    return calls.of(
        "named_struct",
        Literal.of("start", AtomicType.STRING),
        start,
        Literal.of("end", AtomicType.STRING),
        calls.of("knownnullable", toTime(endMicros)));
  }

  private Expression start(Attribute window) {
    return GetStructField.of(window, 0, "start", call.origin());
  }

  private Expression end(Attribute window) {
    return GetStructField.of(window, 1, "end", call.origin());
  }

  private Expression argument() {
    return call.arguments().getFirst();
  }

  private long duration(int position) {
    return (Long) Objects.requireNonNull(Interpreter.fold(call.arguments().get(position)));
  }

  private Expression toTime(Expression micros) {
    return convert(micros, argument().dataType());
  }

  private Expression convert(Expression value, DataType type) {
    return calls.of("precisetimestampconversion", value, Literal.of(null, type));
  }
}
