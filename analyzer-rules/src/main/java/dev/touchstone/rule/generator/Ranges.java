package dev.touchstone.rule.generator;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.NamedArgument;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.Range;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.scope.Scope;
import dev.touchstone.type.AtomicType;
import java.util.OptionalInt;

/** Binds {@code range([start,] end [, step [, partitions]])}, whose arguments are constants. */
final class Ranges {
  private Ranges() {}

  static Range bind(UnresolvedTableValuedFunction function, Scope scope) {
    int count = function.arguments().size();
    if (count < 1 || count > 4) {
      throw rejected(
          "WRONG_NUM_ARGS.WITHOUT_SUGGESTION", "takes 1 to 4 arguments, not " + count, function);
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
      throw rejected("FAILED_FUNCTION_CALL", "cannot have a step of 0", function);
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
    if (!argument.isFoldable() || argument instanceof NamedArgument) {
      throw rejected(
          "NON_FOLDABLE_ARGUMENT", "needs a constant as argument " + (position + 1), function);
    }
    boolean castable =
        TypeCoercion.of(settings).implicitCast(argument.dataType(), type).isPresent();
    Object value = castable ? Interpreter.fold(Cast.implicit(argument, type, settings)) : null;
    if (value == null) {
      throw rejected(
          "UNEXPECTED_INPUT_TYPE",
          "needs a number that is not NULL as argument " + (position + 1),
          function);
    }
    return ((Number) value).longValue();
  }

  private static FaultException rejected(String condition, String problem, Plan function) {
    return Fault.resolution(condition, "`range` " + problem + ".", function.origin()).raise();
  }
}
