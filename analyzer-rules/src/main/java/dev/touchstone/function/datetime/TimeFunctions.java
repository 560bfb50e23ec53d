package dev.touchstone.function.datetime;

import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.type.TimeType;

/** The functions of the TIME type, which Spark's default settings turn off, but for the clock. */
final class TimeFunctions extends Family {
  @Override
  protected void declare() {
    scalar("current_time", "localtime")
        .takes(INT.constant().orElse(6))
        .checks(call -> call.requireWithin(0, 0, 9))
        .returns(call -> new TimeType((Integer) call.requiredConstant(0)))
        .neverNull()
        .prints("current_time({0}, {zone})")
        .named("current_time({0})");
    disabled("make_time").takes(INT, INT, NUMERIC);
    disabled("to_time", "try_to_time").takes(STRING, STRING.optional());
    disabled("time_from_seconds", "time_from_millis", "time_from_micros").takes(NUMERIC);
    disabled("time_to_seconds", "time_to_millis", "time_to_micros", "time").takes(TIME);
    disabled("time_trunc").takes(STRING, TIME);
    disabled("time_diff").takes(STRING, TIME, TIME);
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
