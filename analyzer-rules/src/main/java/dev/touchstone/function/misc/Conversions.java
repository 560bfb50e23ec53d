package dev.touchstone.function.misc;

import static dev.touchstone.error.Condition.WRONG_NUM_ARGS__WITHOUT_SUGGESTION;

import dev.touchstone.coercion.Casts;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;

/** The casts that are written as calls, such as {@code int(x)}. */
final class Conversions extends Family {
  @Override
  protected void declare() {
    for (AtomicType type : AtomicType.values()) {
      if (!type.isVoid() && type != AtomicType.TIMESTAMP_NTZ && !type.isCalendarInterval()) {
        conversion(type.catalogString(), type);
      }
    }
    conversion("decimal", DecimalType.USER_DEFAULT);
    scalar("cast")
        .takes(ANY)
        .fails(
            call ->
                call.rejected(
                    WRONG_NUM_ARGS__WITHOUT_SUGGESTION, 0, call.count(), "needs AS and a type"));
  }

  private void conversion(String name, DataType type) {
    scalar(name).takes(ANY).binds(call -> bindCast(call, type));
  }

  /** It is checked as a CAST is, but a column's name does not show it. */
  private static Expression bindCast(Invocation call, DataType type) {
    Cast cast =
        Casts.explicit(
            call.argument(0), type, Cast.Mode.of(call.settings()), call.settings(), call.origin());
    return Cast.of(
        cast.child(), type, cast.mode(), Cast.Author.FUNCTION, call.settings(), call.origin());
  }
}
