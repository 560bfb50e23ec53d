package dev.touchstone.function.operator;

import static dev.touchstone.version.SparkVersion.V4_0;

import dev.touchstone.coercion.DecimalPrecision;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Property;
import dev.touchstone.function.Signature;
import dev.touchstone.tree.Text;
import dev.touchstone.type.AbstractDataType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.TypeCollection;
import dev.touchstone.type.TypeFamily;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** The arithmetic operators, and the functions that spell them. */
final class Arithmetic extends Family {
  private static final AbstractDataType ADDABLE =
      TypeCollection.of(
          TypeFamily.NUMERIC,
          TypeFamily.DAY_TIME_INTERVAL,
          TypeFamily.YEAR_MONTH_INTERVAL,
          AtomicType.CALENDAR_INTERVAL);
  private static final AbstractDataType FRACTIONS =
      TypeCollection.of(AtomicType.DOUBLE, TypeFamily.DECIMAL);
  private static final AbstractDataType WHOLES =
      TypeCollection.of(
          AtomicType.LONG,
          TypeFamily.DECIMAL,
          TypeFamily.YEAR_MONTH_INTERVAL,
          TypeFamily.DAY_TIME_INTERVAL);

  /** The type of a result, from those of two decimal operands. */
  private interface DecimalRule {
    DataType apply(DecimalType left, DecimalType right, Settings settings);
  }

  @Override
  protected void declare() {
    binary(Operator.ADD, ADDABLE, DecimalPrecision::sum)
        .is(Property.COMMUTATIVE)
        .evaluates(Calculation::add);
    binary(Operator.SUBTRACT, ADDABLE, DecimalPrecision::sum).evaluates(Calculation::subtract);
    binary(Operator.MULTIPLY, TypeFamily.NUMERIC, DecimalPrecision::product)
        .is(Property.COMMUTATIVE)
        .evaluates(Calculation::multiply);
    binary(Operator.DIVIDE, FRACTIONS, DecimalPrecision::quotient)
        .nullable()
        .evaluatesNulls(Calculation::divide);
    binary(Operator.REMAINDER, TypeFamily.NUMERIC, DecimalPrecision::remainder, "mod")
        .shows(infixUnless("mod"))
        .nullable()
        .evaluatesNulls(Calculation::remainder);
    scalar("pmod")
        .takes(NUMERIC, NUMERIC)
        .binds(
            call -> bind(Operator.REMAINDER, call, TypeFamily.NUMERIC, DecimalPrecision::remainder))
        .nullable()
        .evaluatesNulls(Calculation::positiveRemainder);
    operator(Operator.INTEGRAL_DIVIDE)
        .takes(Parameter.of(WHOLES), Parameter.of(WHOLES))
        .binds(
            call ->
                ArithmeticCoercion.coerce(Operator.INTEGRAL_DIVIDE, call, WHOLES)
                    .call(AtomicType.LONG))
        .nullable()
        .shows(OperatorFunctions.INFIX)
        .evaluatesNulls(Calculation::integralDivide);
    negation(Operator.NEGATE.routineName()).internal().named("(- {0})");
    negation("negative");
    operator(Operator.POSITIVE)
        .internal()
        .takes(Parameter.of(ADDABLE))
        .spelled("positive")
        .named("(+ {0})")
        .evaluates(v -> v.get(0));
    scalar("positive")
        .takes(Parameter.of(ADDABLE))
        .binds(call -> call.bind(Operator.POSITIVE, call.argument(0)));
    attempt("try_add", Operator.ADD);
    attempt("try_subtract", Operator.SUBTRACT);
    attempt("try_multiply", Operator.MULTIPLY);
    attempt("try_divide", Operator.DIVIDE);
    attempt("try_mod", Operator.REMAINDER).since(V4_0);
  }

  private Declaration binary(
      Operator operator, AbstractDataType accepted, DecimalRule decimals, String... functions) {
    String[] names =
        Lists.mutable.of(operator.routineName()).withAll(List.of(functions)).toArray(new String[0]);
    return scalar(names)
        .takes(Parameter.of(accepted), Parameter.of(accepted))
        .binds(call -> bind(operator, call, accepted, decimals))
        .nullableIf(
            call ->
                Signature.anyNullable(call)
                    || (call.dataType() instanceof DecimalType && !call.settings().ansi()))
        .shows(OperatorFunctions.INFIX);
  }

  private Declaration negation(String name) {
    return scalar(name).takes(Parameter.of(ADDABLE)).prints("-{0}").evaluates(Calculation::negate);
  }

  /** A function that gives NULL where the operator, in ANSI mode, would fail. */
  private Declaration attempt(String name, Operator operator) {
    return scalar(name)
        .takes(ANY, ANY)
        .shorthand()
        .returns(call -> call.bind(operator, call.argument(0), call.argument(1)).dataType())
        .nullable()
        .evaluatesNulls(v -> attempt(operator, v));
  }

  private static @Nullable Object attempt(Operator operator, Arguments values) {
    Expression operation = Operands.onValues(operator, values, 0, 1);
    if (operation instanceof Call call) {
      // Beside a column, Spark folds the cast of a constant on its own, where nothing catches its
      // error.
      for (int i = 0; i < 2; i++) {
        if (values.call().arguments().get(i).isFoldable()
            && !values.call().arguments().get(1 - i).isFoldable()) {
          Interpreter.fold(call.arguments().get(Math.min(i, call.arguments().size() - 1)));
        }
      }
      Settings strict = call.settings().with(SqlConf.ANSI_ENABLED, true);
      operation = Call.of(call.routine(), call.arguments(), call.dataType(), strict, call.origin());
    }
    try {
      return Interpreter.fold(operation);
    } catch (FaultException failure) {
      return null;
    }
  }

  private static Expression bind(
      Operator operator, Invocation call, AbstractDataType accepted, DecimalRule decimals) {
    if (!call.type(0).isNumeric() || !call.type(1).isNumeric()) {
      Optional<Expression> temporal = TemporalOperators.bind(operator, call);
      if (temporal.isPresent()) {
        return temporal.get();
      }
    }
    Invocation coerced = ArithmeticCoercion.coerce(operator, call, accepted);
    if (coerced.type(0) instanceof DecimalType left
        && coerced.type(1) instanceof DecimalType right) {
      return coerced.call(decimals.apply(left, right, call.settings()));
    }
    return coerced.call(coerced.type(0));
  }

  /** Writes an operator between its operands, unless the query called it by the function's name. */
  static BiConsumer<Call, Text> infixUnless(String function) {
    return (call, text) -> {
      String name = call.routine().name();
      if (name.equals(function)) {
        text.call(name, call.arguments());
      } else {
        text.add("(").join(call.arguments(), " " + name + " ").add(")");
      }
    };
  }
}
