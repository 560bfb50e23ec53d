package dev.touchstone.function.misc;

import static dev.touchstone.error.Condition.USER_RAISED_EXCEPTION;
import static dev.touchstone.error.Condition._LEGACY_ERROR_USER_RAISED_EXCEPTION;
import static dev.touchstone.version.SparkVersion.V3_5;
import static dev.touchstone.version.SparkVersion.V4_0;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.MapType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The functions that fail on request. */
final class Assertions extends Family {
  @Override
  protected void declare() {
    scalar("raise_error")
        .until(V3_5)
        .takes(STRING)
        .returns(AtomicType.NULL)
        .nullable()
        .notFoldable()
        .evaluatesNulls(v -> raise(v, v.get(0)));
    scalar("raise_error")
        .since(V4_0)
        .takes(ANY)
        .binds(Assertions::bindError)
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
        .binds(Assertions::bindAssertion)
        .printsAsWritten()
        .nullable()
        .notFoldable()
        .evaluatesNulls(v -> Objects.equals(v.get(0), true) ? null : raise(v, v.get(1)));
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
    Expression condition = written.argument(0);
    String text =
        written.settings().has(Capability.ASSERTIONS_IN_SQL)
            ? condition.prettyName()
            : condition.toString();
    Literal message = Literal.of("'" + text + "' is not true!", AtomicType.STRING);
    Invocation call =
        written.count() > 1 ? written : written.with(written.arguments().newWith(message));
    call.bind("raise_error", call.argument(1));
    call.requireTypeOrNull(0, AtomicType.BOOLEAN);
    return call.call(AtomicType.NULL);
  }

  private static Condition condition(Settings settings) {
    return settings.get(SqlConf.RAISE_ERROR_WITHOUT_CLASS)
        ? _LEGACY_ERROR_USER_RAISED_EXCEPTION
        : USER_RAISED_EXCEPTION;
  }

  private static Object raise(Arguments arguments, @Nullable Object message) {
    throw arguments.error(condition(arguments.settings()), String.valueOf(message));
  }
}
