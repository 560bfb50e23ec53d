package dev.touchstone.function.datetime;

import static dev.touchstone.version.SparkVersion.V4_1;
import static dev.touchstone.version.SparkVersion.V4_2;
import static dev.touchstone.version.SparkVersion.V4_3;

import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Property;
import dev.touchstone.type.TimeType;

/** The functions of the TIME type, which Spark's default settings turn off, but for the clock. */
final class TimeFunctions extends Family {
  @Override
  protected void declare() {
    scalar("current_time", "localtime")
        .since(V4_1)
        .since(V4_3, "localtime")
        .is(Property.READS_SESSION)
        .takes(INT.constant().orElse(6))
        .checks(call -> call.requireWithin(0, 0, 9))
        .returns(call -> new TimeType((Integer) call.requiredConstant(0)))
        .neverNull()
        .prints("current_time({0}, {zone})")
        .named("current_time({0})");
    disabled("make_time").since(V4_1).takes(INT, INT, NUMERIC);
    disabled("to_time", "try_to_time").since(V4_1).takes(STRING, STRING.optional());
    disabled("time_from_seconds", "time_from_millis", "time_from_micros")
        .since(V4_2)
        .takes(NUMERIC);
    disabled("time_to_seconds", "time_to_millis", "time_to_micros").since(V4_2).takes(TIME);
    disabled("time").since(V4_1).takes(TIME);
    disabled("time_trunc").since(V4_1).takes(STRING, TIME);
    disabled("time_diff").since(V4_1).takes(STRING, TIME, TIME);
  }

  /** Rejects a call whose argument at a position is a TIME. */
  static Invocation refuse(Invocation call, int position) {
    if (call.type(position) instanceof TimeType) {
      throw TimeType.disabled().raise();
    }
    return call;
  }

  private Declaration disabled(String... names) {
    return scalar(names).fails(call -> TimeType.disabled().raise());
  }
}
