package dev.touchstone.function.operator;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__DATA_DIFF_TYPES;
import static dev.touchstone.error.Condition.FAILED_FUNCTION_CALL;
import static dev.touchstone.error.Condition.ROUTINE_NOT_FOUND;
import static dev.touchstone.version.SparkVersion.V3_5;
import static dev.touchstone.version.SparkVersion.V4_0;

import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Calls;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Property;
import dev.touchstone.function.Signature;
import dev.touchstone.function.character.CharComparisons;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.Shapes;
import dev.touchstone.type.value.Values;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** The comparison operators, IN and BETWEEN. */
final class Comparisons extends Family {
  @Override
  protected void declare() {
    comparison(Operator.EQUAL, order -> order == 0).compares(Operator.EQUAL, null);
    comparison(Operator.LESS, order -> order < 0)
        .compares(Operator.GREATER, Operator.GREATER_OR_EQUAL);
    comparison(Operator.LESS_OR_EQUAL, order -> order <= 0)
        .compares(Operator.GREATER_OR_EQUAL, Operator.GREATER);
    comparison(Operator.GREATER, order -> order > 0)
        .compares(Operator.LESS, Operator.LESS_OR_EQUAL);
    comparison(Operator.GREATER_OR_EQUAL, order -> order >= 0)
        .compares(Operator.LESS_OR_EQUAL, Operator.LESS);
    comparison(Operator.NULL_SAFE_EQUAL, order -> order == 0)
        .compares(Operator.NULL_SAFE_EQUAL, null)
        .neverNull()
        .evaluatesNulls(v -> order(v) == 0);
    scalar("==")
        .takes(ANY, ANY)
        .binds(call -> call.bind(Operator.EQUAL, call.argument(0), call.argument(1)));
    scalar("equal_null")
        .shorthand()
        .takes(ANY, ANY)
        .standsFor(Operator.NULL_SAFE_EQUAL.routineName())
        .neverNull()
        .evaluatesNulls(v -> compareAsWritten(Operator.NULL_SAFE_EQUAL, v));
    operator(Operator.BETWEEN)
        .until(V3_5)
        .takes(ANY.optional().repeated())
        .fails(call -> call.rejected(ROUTINE_NOT_FOUND, Quote.path("default.between")));
    operator(Operator.BETWEEN)
        .since(V4_0)
        .is(Property.COERCES_UNSEEN)
        .has(Trait.FIRST_ARGUMENT_LAST)
        .takes(ANY, ANY, ANY)
        .returns(
            call ->
                bounds(
                        call.with(0, Operands.shared(call.argument(0), call.settings()))
                            .arguments(),
                        call.calls())
                    .dataType())
        .nullableIf(Comparisons::boundsNullable)
        .shorthand()
        .notFoldable()
        .evaluatesNulls(Comparisons::between);
    operator(Operator.IN)
        .since(V4_0)
        .fails(call -> call.rejected(FAILED_FUNCTION_CALL, "needs a value to look for"));
    operator(Operator.IN)
        .takes(ANY, ANY.optional().repeated())
        .grewIn(V4_0, 0)
        .collates(Collating.COMPARISON)
        .binds(Comparisons::bindIn)
        .shows(Comparisons::describeIn)
        .evaluatesNulls(Comparisons::in);
  }

  private Declaration comparison(Operator operator, IntPredicate holds) {
    return operator(operator)
        .collates(Collating.COMPARISON)
        .takes(ANY, ANY)
        .binds(call -> ComparisonCoercion.bind(operator, call))
        .shows(OperatorFunctions.INFIX)
        .evaluates(v -> holds.test(order(v)));
  }

  private static int order(Arguments values) {
    return Values.compare(values.get(0), values.get(1), values.type(0));
  }

  /** Compares the first argument with another, when neither has been coerced. */
  static @Nullable Object compare(Operator operator, Arguments values, int other) {
    return Interpreter.fold(Operands.onValues(operator, values, 0, other));
  }

  /** Compares the first two arguments themselves, so that a CHAR column is seen as one. */
  static @Nullable Object compareAsWritten(Operator operator, Arguments values) {
    Call call = values.call();
    if (!call.has(Trait.CHAR_COLUMN)) {
      return compare(operator, values, 1);
    }
    return values.evaluate(
        CharComparisons.padded(
            Calls.inPlaceOf(call).of(operator, call.arguments().get(0), call.arguments().get(1))));
  }

  /** What BETWEEN stands for. */
  private static Expression bounds(ImmutableList<Expression> arguments, Calls calls) {
    Expression value = Operands.noLiteral(arguments.get(0), calls.settings());
    return calls.of(
        Operator.AND,
        calls.of(Operator.GREATER_OR_EQUAL, value, arguments.get(1)),
        calls.of(Operator.LESS_OR_EQUAL, value, arguments.get(2)));
  }

  /** The casts that BETWEEN hides may give NULL too. */
  private static boolean boundsNullable(Call call) {
    return Signature.anyNullable(call)
        || bounds(call.arguments(), Calls.inPlaceOf(call)).nullable();
  }

  private static @Nullable Object between(Arguments values) {
    Object lower = compare(Operator.GREATER_OR_EQUAL, values, 1);
    if (Objects.equals(lower, false)) {
      return false;
    }
    Object upper = compare(Operator.LESS_OR_EQUAL, values, 2);
    return Objects.equals(upper, true) ? lower : upper;
  }

  private static Expression bindIn(Invocation call) {
    DataType first = call.type(0);
    Invocation coerced = call;
    if (call.arguments().anySatisfy(argument -> !argument.dataType().is(first))) {
      ImmutableList<DataType> types = call.types();
      Optional<DataType> common = call.coercion().widerType(types);
      if (common.isPresent()) {
        coerced = Operands.forceAll(call, common.get());
      } else if (!types.allSatisfy(type -> Shapes.same(type, first))) {
        throw call.noCommonType(types, DATATYPE_MISMATCH__DATA_DIFF_TYPES);
      }
    }
    coerced.requireOrderable(coerced.type(0));
    return coerced.call(AtomicType.BOOLEAN);
  }

  private static void describeIn(Call call, Text text) {
    ImmutableList<Expression> list = call.arguments().drop(1);
    if (text.isName()) {
      text.add("(").add(call.arguments().get(0)).add(" IN (").join(list, ", ").add("))");
    } else {
      text.add(call.arguments().get(0)).add(" IN (").join(list, ",").add(")");
    }
  }

  private static @Nullable Object in(Arguments values) {
    if (values.count() > 1 && values.isNull(0)) {
      return null;
    }
    boolean sawNull = false;
    for (int i = 1; i < values.count(); i++) {
      if (Values.compare(values.get(0), values.get(i), values.type(0)) == 0) {
        return true;
      }
      sawNull |= values.isNull(i);
    }
    return sawNull ? null : false;
  }
}
