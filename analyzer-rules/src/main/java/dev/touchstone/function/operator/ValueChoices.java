package dev.touchstone.function.operator;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__DATA_DIFF_TYPES;
import static dev.touchstone.version.SparkVersion.V4_0;

import dev.touchstone.coercion.Conversion;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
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
import dev.touchstone.function.Property;
import dev.touchstone.function.Sequences;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.Castability;
import dev.touchstone.type.DataType;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The functions that pick one of their arguments by its value. */
final class ValueChoices extends Family {
  private static final Literal ZERO = Literal.of(0, AtomicType.INT);

  @Override
  protected void declare() {
    scalar("coalesce")
        .is(Property.LISTS_TYPES_WITH_OR)
        .collates(Collating.ONE)
        .is(Property.PICKS_AN_ARGUMENT)
        .takes(ANY.repeated())
        .binds(call -> widened(call, call.coercion().widerType(call.types())))
        .nullableIf(ValueChoices::allNullable)
        .evaluatesNulls(ValueChoices::firstValue);
    extreme("greatest", 1);
    extreme("least", -1);
    scalar("nanvl")
        .takes(
            oneOf(AtomicType.DOUBLE, AtomicType.FLOAT), oneOf(AtomicType.DOUBLE, AtomicType.FLOAT))
        .prepares(ValueChoices::alignFloats)
        .binds(ValueChoices::bindNanvl)
        .evaluatesNulls(v -> v.get(!v.isNull(0) && Double.isNaN(v.real(0)) ? 1 : 0));
    declareShorthands();
  }

  /** These stand for a COALESCE or an IF, but show their arguments as they were written. */
  private void declareShorthands() {
    scalar("nvl", "ifnull")
        .is(Property.COERCES_UNSEEN)
        .is(Property.PICKS_AN_ARGUMENT)
        .shorthand()
        .takes(ANY, ANY)
        .standsFor("coalesce")
        .nullableIf(call -> nullableAsResult(call, 0) && nullableAsResult(call, 1))
        .evaluatesNulls(ValueChoices::firstValue);
    scalar("nvl2")
        .is(Property.FIRST_IS_CONDITION)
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
        .is(Property.COERCES_UNSEEN)
        .has(Trait.FIRST_ARGUMENT_LAST)
        .takes(ANY, ANY)
        .checks(
            call ->
                call.bind(
                    Operator.EQUAL,
                    Operands.shared(call.argument(0), call.settings()),
                    call.argument(1)))
        .nullable()
        .shorthand()
        .notFoldable()
        .evaluatesNulls(ValueChoices::nullIf);
    scalar("nullifzero")
        .since(V4_0)
        .shorthand()
        .takes(ANY)
        .checks(call -> call.bind(Operator.EQUAL, call.argument(0), ZERO))
        .nullable()
        .evaluates(v -> withZero("nullif", v));
    scalar("zeroifnull")
        .since(V4_0)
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

  private static @Nullable Object nullIf(Arguments v) {
    Object isSame =
        v.settings().has(Capability.SHARED_OPERAND_OF_NULLIF)
            ? Comparisons.compare(Operator.EQUAL, v, 1)
            : Comparisons.compareAsWritten(Operator.EQUAL, v);
    return Objects.equals(isSame, true) ? null : v.get(0);
  }

  private void extreme(String name, int direction) {
    scalar(name)
        .is(Property.COMMUTATIVE)
        .collates(Collating.ONE)
        .takes(ANY, ANY.repeated())
        .binds(
            call -> {
              Call bound =
                  widened(call, call.coercion().widerTypeWithoutStringPromotion(call.types()));
              call.requireOrderable(bound.dataType());
              return bound;
            })
        .nullableIf(ValueChoices::allNullable)
        .evaluatesNulls(v -> Sequences.extreme(v.all(), v.type(0), direction));
  }

  private static Call widened(Invocation call, Optional<DataType> common) {
    DataType type =
        common.orElseThrow(
            () -> call.noCommonType(call.types(), DATATYPE_MISMATCH__DATA_DIFF_TYPES));
    return call.castAll(type).call(type);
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
    if (call.type(1).isVoid()) {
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
