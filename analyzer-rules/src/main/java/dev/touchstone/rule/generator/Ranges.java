package dev.touchstone.rule.generator;

import static dev.touchstone.error.Condition.FAILED_FUNCTION_CALL;
import static dev.touchstone.error.Condition.NON_FOLDABLE_ARGUMENT;
import static dev.touchstone.error.Condition.UNEXPECTED_INPUT_TYPE;
import static dev.touchstone.error.Condition.WRONG_NUM_ARGS__WITHOUT_SUGGESTION;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.VariableReference;
import dev.touchstone.expression.unresolved.NamedArgument;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.Range;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.scope.Scope;
import dev.touchstone.type.AtomicType;
import java.util.List;
import java.util.OptionalInt;

/** Binds {@code range([start,] end [, step [, partitions]])}, whose arguments are constants. */
final class Ranges {
  private Ranges() {}

  static Range bind(UnresolvedTableValuedFunction function, Scope scope) {
    int count = function.arguments().size();
    if (count < 1 || count > 4) {
      throw rejected(
          WRONG_NUM_ARGS__WITHOUT_SUGGESTION,
          function,
          "[1, 2, 3, 4]",
          count,
          "takes 1 to 4 arguments, not " + count);
    }
    Settings settings = scope.settings();
    long start = count == 1 ? 0 : constant(function, 0, AtomicType.LONG, settings);
    long end = constant(function, count == 1 ? 0 : 1, AtomicType.LONG, settings);
    long step = count < 3 ? 1 : constant(function, 2, AtomicType.LONG, settings);
    OptionalInt splits =
        count < 4
            ? OptionalInt.empty()
            : OptionalInt.of((int) constant(function, 3, AtomicType.INT, settings));
    if (step == 0) {
      throw rejected(FAILED_FUNCTION_CALL, function, "cannot have a step of 0");
    }
    return Range.of(
        start,
        end,
        step,
        splits,
        Attribute.of("id", AtomicType.LONG, false, scope.newId()),
        function.origin());
  }

  private static long constant(
      UnresolvedTableValuedFunction function, int position, AtomicType type, Settings settings) {
    Expression argument = function.arguments().get(position);
    if (!argument.isFoldable()
        || argument instanceof NamedArgument
        || argument instanceof VariableReference) {
      throw rejected(
          NON_FOLDABLE_ARGUMENT,
          function,
          Quote.id(
              List.of("start", "end", "step", "numSlices")
                  .get(function.arguments().size() == 1 ? 1 : position)),
          type);
    }
    boolean castable =
        TypeCoercion.of(settings).implicitCast(argument.dataType(), type).isPresent();
    Object value = castable ? Interpreter.fold(Cast.implicit(argument, type, settings)) : null;
    if (value == null) {
      throw rejected(
          UNEXPECTED_INPUT_TYPE,
          function,
          Quote.ordinal(position),
          type,
          argument,
          argument.dataType());
    }
    return ((Number) value).longValue();
  }

  private static FaultException rejected(Condition condition, Plan function, Object... arguments) {
    return Fault.of(
            Fault.Stage.RESOLUTION,
            condition,
            function.origin(),
            name ->
                name.equals("functionName") || name.equals("funcName") ? Quote.id("range") : null,
            arguments)
        .raise();
  }
}
