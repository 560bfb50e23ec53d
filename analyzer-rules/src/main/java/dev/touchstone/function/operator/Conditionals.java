package dev.touchstone.function.operator;

import dev.touchstone.coercion.Conversion;
import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.config.Settings;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Calls;
import dev.touchstone.function.Family;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Sequences;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.Castability;
import dev.touchstone.type.DataType;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** CASE, and the functions that pick one of their arguments. */
final class Conditionals extends Family {
  private static final Literal ZERO = Literal.of(0, AtomicType.INT);

  @Override
  protected void declare() {
    operator(Operator.CASE)
        .fails(
            call ->
                call.rejected("COMPLEX_EXPRESSION_UNSUPPORTED_INPUT.NO_INPUTS", "needs a branch"));
    operator(Operator.CASE)
        .takes(ANY.repeated())
        .binds(Conditionals::bindCase)
        .nullableIf(Conditionals::caseNullable)
        .shows(Conditionals::describeCase)
        .evaluatesNulls(Conditionals::firstMatch);
    scalar("if")
        .takes(BOOLEAN.uncast(), ANY, ANY)
        .binds(Conditionals::bindIf)
        .nullableWith(1, 2)
        .prints("if ({0}) {1} else {2}")
        .named("(IF({*}))")
        .evaluatesNulls(Conditionals::firstMatch);
    scalar("coalesce")
        .takes(ANY.repeated())
        .binds(call -> widened(call, call.coercion().widerType(call.types())))
        .nullableIf(Conditionals::allNullable)
        .evaluatesNulls(Conditionals::firstValue);
    extreme("greatest", 1);
    extreme("least", -1);
    scalar("nanvl")
        .takes(
            oneOf(AtomicType.DOUBLE, AtomicType.FLOAT), oneOf(AtomicType.DOUBLE, AtomicType.FLOAT))
        .prepares(Conditionals::alignFloats)
        .binds(Conditionals::bindNanvl)
        .evaluatesNulls(v -> v.get(!v.isNull(0) && Double.isNaN(v.real(0)) ? 1 : 0));
    declareShorthands();
  }

  /** These stand for a COALESCE or an IF, but show their arguments as they were written. */
  private void declareShorthands() {
    scalar("nvl", "ifnull")
        .shorthand()
        .takes(ANY, ANY)
        .standsFor("coalesce")
        .nullableIf(call -> nullableAsResult(call, 0) && nullableAsResult(call, 1))
        .evaluatesNulls(Conditionals::firstValue);
    scalar("nvl2")
        .shorthand()
        .takes(ANY, ANY, ANY)
        .standsFor(
            call ->
                call.bind(
                    "if",
                    call.bind(Operator.IS_NOT_NULL, call.argument(0)),
                    call.argument(1),
                    call.argument(2)))
        .nullableIf(call -> nullableAsResult(call, 1) || nullableAsResult(call, 2))
        .evaluatesNulls(v -> asResult(v, v.isNull(0) ? 2 : 1));
    scalar("nullif")
        .has(Trait.FIRST_ARGUMENT_LAST)
        .takes(ANY, ANY)
        .checks(call -> call.bind(Operator.EQUAL, call.argument(0), call.argument(1)))
        .nullable()
        .shorthand()
        .notFoldable()
        .evaluatesNulls(
            v -> Objects.equals(Comparisons.compare(Operator.EQUAL, v, 1), true) ? null : v.get(0));
    scalar("nullifzero")
        .shorthand()
        .takes(ANY)
        .checks(call -> call.bind(Operator.EQUAL, call.argument(0), ZERO))
        .nullable()
        .evaluates(v -> withZero("nullif", v));
    scalar("zeroifnull")
        .takes(ANY)
        .shorthand()
        .notFoldable()
        .standsFor(call -> call.bind("coalesce", call.argument(0), ZERO))
        .nullableIf(
            call ->
                nullableAsResult(call, 0)
                    && Castability.forcesNullable(AtomicType.INT, call.dataType()))
        .evaluatesNulls(v -> withZero("coalesce", v));
  }

  private void extreme(String name, int direction) {
    scalar(name)
        .takes(ANY, ANY.repeated())
        .binds(
            call -> {
              Call bound =
                  widened(call, call.coercion().widerTypeWithoutStringPromotion(call.types()));
              call.requireOrderable(bound.dataType());
              return bound;
            })
        .nullableIf(Conditionals::allNullable)
        .evaluatesNulls(v -> Sequences.extreme(v.all(), v.type(0), direction));
  }

  private static Call widened(Invocation call, Optional<DataType> common) {
    DataType type = common.orElseThrow(() -> call.noCommonType(call.types(), "DATA_DIFF_TYPES"));
    return call.castAll(type).call(type);
  }

  /**
   * In CASE and IF, conditions and results take turns, and a last one without a partner is ELSE.
   */
  private static boolean isResult(int position, int count) {
    return position % 2 == 1 || position == count - 1;
  }

  private static Expression bindCase(Invocation call) {
    Call bound = widenResults(call);
    for (int i = 0; i + 1 < call.count(); i += 2) {
      call.requireType(i, AtomicType.BOOLEAN);
    }
    return bound;
  }

  private static Expression bindIf(Invocation call) {
    if (call.type(0) == AtomicType.NULL) {
      return widenResults(
          call.argument(0) instanceof Literal
              ? call.with(0, Literal.of(null, AtomicType.BOOLEAN))
              : call.cast(0, AtomicType.BOOLEAN));
    }
    call.requireType(0, AtomicType.BOOLEAN);
    return widenResults(call);
  }

  private static Call widenResults(Invocation call) {
    MutableList<DataType> types = Lists.mutable.empty();
    for (int i = 0; i < call.count(); i++) {
      if (isResult(i, call.count())) {
        types.add(call.type(i));
      }
    }
    TypeCoercion coercion = call.coercion();
    DataType type = call.widerType(types, "DATA_DIFF_TYPES");
    return call.with(
            call.arguments()
                .collectWithIndex(
                    (argument, i) ->
                        isResult(i, call.count())
                            ? coercion.castIfNotSameType(argument, type)
                            : argument))
        .call(type);
  }

  /** What follows a branch whose condition is TRUE does not count. */
  private static boolean caseNullable(Call call) {
    ImmutableList<Expression> arguments = call.arguments();
    for (int i = 0; i + 1 < arguments.size(); i += 2) {
      if (arguments.get(i + 1).nullable()) {
        return true;
      }
      if (arguments.get(i) instanceof Literal condition
          && Objects.equals(condition.value(), true)) {
        return false;
      }
    }
    return arguments.size() % 2 == 0 || arguments.getLast().nullable();
  }

  private static void describeCase(Call call, Text text) {
    ImmutableList<Expression> arguments = call.arguments();
    text.add("CASE");
    for (int i = 0; i < arguments.size(); i++) {
      text.add(i % 2 == 1 ? " THEN " : i == arguments.size() - 1 ? " ELSE " : " WHEN ")
          .add(arguments.get(i));
    }
    text.add(" END");
  }

  private static @Nullable Object firstMatch(Arguments values) {
    for (int i = 0; i + 1 < values.count(); i += 2) {
      if (!values.isNull(i) && values.bool(i)) {
        return values.get(i + 1);
      }
    }
    return values.count() % 2 == 1 ? values.get(values.count() - 1) : null;
  }

  private static @Nullable Object firstValue(Arguments values) {
    Object value = null;
    for (int i = 0; i < values.count() && value == null; i++) {
      value = asResult(values, i);
    }
    return value;
  }

  private static @Nullable Object asResult(Arguments values, int position) {
    Settings settings = values.settings();
    return Conversion.evaluate(
        values.get(position),
        values.type(position),
        values.call().dataType(),
        Cast.Mode.of(settings),
        settings);
  }

  private static @Nullable Object withZero(String function, Arguments values) {
    Expression value = Literal.of(values.get(0), values.type(0));
    return Interpreter.fold(Calls.inPlaceOf(values.call()).of(function, value, ZERO));
  }

  private static Invocation alignFloats(Invocation call) {
    if (call.type(1) == AtomicType.NULL) {
      return call.with(1, Cast.forced(call.argument(1), call.type(0), call.settings()));
    }
    return call;
  }

  private static Expression bindNanvl(Invocation call) {
    Invocation coerced = call.coerced();
    DataType type = coerced.type(0) == coerced.type(1) ? coerced.type(0) : AtomicType.DOUBLE;
    return coerced.castAll(type).call(type);
  }

  private static boolean nullableAsResult(Call call, int position) {
    Expression argument = call.arguments().get(position);
    return argument.nullable() || Castability.forcesNullable(argument.dataType(), call.dataType());
  }

  private static boolean allNullable(Call call) {
    return call.arguments().allSatisfy(Expression::nullable);
  }
}
