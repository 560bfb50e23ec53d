package dev.touchstone.function.misc;

import dev.touchstone.coercion.Casts;
import dev.touchstone.config.Settings;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.MapType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Casts by name, errors on request, and facts about the session and the task. */
public final class MiscFunctions extends Family {
  @Override
  protected void declare() {
    conversions();
    scalar("typeof")
        .takes(ANY)
        .returns(STRING)
        .neverNull()
        .evaluatesNulls(v -> v.type(0).catalogString());
    scalar("raise_error")
        .takes(ANY)
        .binds(MiscFunctions::bindError)
        .nullable()
        .notFoldable()
        .shows(
            (call, text) ->
                text.add("raise_error(" + condition(call.settings()) + ", ")
                    .add(call.arguments().get(0))
                    .add(text.isName() ? ")" : ", NullType)"))
        .evaluates(v -> raise(v, v.map(0).values().get(0)));
    scalar("assert_true")
        .takes(ANY, ANY.optional())
        .binds(MiscFunctions::bindAssertion)
        .printsAsWritten()
        .nullable()
        .notFoldable()
        .evaluatesNulls(v -> Objects.equals(v.get(0), true) ? null : raise(v, v.get(1)));
    scalar("version").replaceable().returns(STRING);
    scalar("current_user", "user", "session_user").replaceable().returns(STRING);
    scalar("current_catalog").replaceable().returns(STRING);
    scalar("current_schema", "current_database")
        .replaceable()
        .spelled("current_schema")
        .returns(STRING);
    scalar("current_path").replaceable().returns(STRING);
    scalar("input_file_name").returns(STRING).nondeterministic();
    scalar("input_file_block_start").returns(LONG).nondeterministic();
    scalar("input_file_block_length").returns(LONG).nondeterministic();
    scalar("monotonically_increasing_id").returns(LONG).nondeterministic();
    scalar("spark_partition_id")
        .returns(INT)
        .nondeterministic()
        .prints("SPARK_PARTITION_ID()")
        .named("SPARK_PARTITION_ID()");
  }

  private void conversions() {
    for (AtomicType type : AtomicType.values()) {
      if (type != AtomicType.NULL
          && type != AtomicType.TIMESTAMP_NTZ
          && type != AtomicType.CALENDAR_INTERVAL) {
        conversion(type.catalogString(), type);
      }
    }
    conversion("decimal", DecimalType.USER_DEFAULT);
    scalar("cast")
        .takes(ANY)
        .binds(
            call -> {
              throw call.rejected("WRONG_NUM_ARGS.WITHOUT_SUGGESTION", "needs AS and a type");
            });
  }

  private void conversion(String name, DataType type) {
    scalar(name).takes(ANY).binds(call -> bindCast(call, type));
  }

  /** It is checked as a CAST is, but a column's name does not show it. */
  private static Expression bindCast(Invocation call, DataType type) {
    Cast cast =
        Casts.explicit(
            call.argument(0), type, Cast.Mode.of(call.settings()), call.settings(), call.origin());
    return Cast.of(cast.child(), type, cast.mode(), false, call.settings(), call.origin());
  }

  private static Expression bindError(Invocation call) {
    Expression parameters =
        call.bind("map", Literal.of("errorMessage", AtomicType.STRING), call.argument(0));
    MapType expected = new MapType(AtomicType.STRING, AtomicType.STRING, true);
    return call.with(0, parameters)
        .castImplicitly(0, expected)
        .requireType(0, expected)
        .call(AtomicType.NULL);
  }

  private static Expression bindAssertion(Invocation written) {
    Literal message =
        Literal.of("'" + written.argument(0).prettyName() + "' is not true!", AtomicType.STRING);
    Invocation call =
        written.count() > 1 ? written : written.with(written.arguments().newWith(message));
    call.bind("raise_error", call.argument(1));
    call.requireTypeOrNull(0, AtomicType.BOOLEAN);
    return call.call(AtomicType.NULL);
  }

  private static String condition(Settings settings) {
    return settings.flag("spark.sql.legacy.raiseErrorWithoutErrorClass", false)
        ? "_LEGACY_ERROR_USER_RAISED_EXCEPTION"
        : "USER_RAISED_EXCEPTION";
  }

  private static Object raise(Arguments arguments, @Nullable Object message) {
    throw arguments.error(condition(arguments.settings()), String.valueOf(message));
  }
}
