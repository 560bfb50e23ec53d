package dev.touchstone.sweep;

import dev.touchstone.engine.Engine;
import dev.touchstone.expression.Routine;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Signature;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Request;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/**
 * The probes of one entry of the function table. They start from a call that resolves, and change
 * the number of its arguments, their nullability, and the kind of each in turn.
 */
final class FunctionProbes {
  private static final int MOST_ATTEMPTS = 600;
  private static final ImmutableList<Operand> LAMBDAS =
      Lists.immutable
          .of("x -> x", "x -> x > 1", "(x, y) -> y", "(x, y) -> y > 1", "(x, y, z) -> y")
          .collect(sql -> Operand.constant(sql, AtomicType.NULL));

  private final Signature signature;
  private final Engine touchstone;

  FunctionProbes(Signature signature, Engine touchstone) {
    this.signature = signature;
    this.touchstone = touchstone;
  }

  MutableList<Probe> all() {
    int longest = Math.min(signature.mostArguments(), Math.max(signature.parameters().size(), 2));
    MutableList<ImmutableList<Operand>> calls = Lists.mutable.empty();
    ImmutableList<Operand> base = base(longest);
    for (int count = 0; count <= longest; count++) {
      calls.add(base.take(count));
    }
    calls.add(base.newWith(Operand.CONSTANTS.getFirst()));
    // A synonym differs only in how it is shown.
    if (signature.name().equals(signature.mainName())) {
      calls.add(
          base.collect(argument -> LAMBDAS.contains(argument) ? argument : argument.asColumn()));
      for (int position = 0; position < longest; position++) {
        addVariants(calls, base, position);
      }
    }
    boolean isRepeatable = (signature.traits() & Trait.NONDETERMINISTIC) == 0;
    return calls.collect(
        arguments ->
            new Probe(signature.family(), signature.name(), select(arguments), isRepeatable));
  }

  private void addVariants(
      MutableList<ImmutableList<Operand>> calls, ImmutableList<Operand> base, int position) {
    Parameter parameter = signature.parameter(position);
    ImmutableList<Operand> kinds =
        parameter.isLambda()
            ? LAMBDAS
            : (parameter.isConstant()
                    ? Operand.CONSTANTS.newWith(base.get(position).asColumn())
                    : Operand.KINDS)
                .newWith(base.get(position).asNullableColumn());
    for (Operand kind : kinds) {
      calls.add(base.collectWithIndex((argument, i) -> i == position ? kind : argument));
    }
  }

  /**
   * The first constants of the parameters' types with which the call resolves, or else the first.
   */
  private ImmutableList<Operand> base(int count) {
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      ImmutableList<Operand> arguments = combination(count, attempt);
      if (touchstone.answer(Request.of("sweep", select(arguments))) instanceof Answer.Resolved) {
        return arguments;
      }
    }
    return combination(count, 0);
  }

  /** Reads the number's digits as a choice for each parameter. */
  private ImmutableList<Operand> combination(int count, int number) {
    MutableList<Operand> arguments = Lists.mutable.empty();
    int rest = number;
    for (int position = 0; position < count; position++) {
      ImmutableList<Operand> choices = choices(signature.parameter(position));
      arguments.add(choices.get(rest % choices.size()));
      rest /= choices.size();
    }
    return arguments.toImmutable();
  }

  private static ImmutableList<Operand> choices(Parameter parameter) {
    if (parameter.isLambda()) {
      return LAMBDAS;
    }
    ImmutableList<Operand> accepted =
        Operand.CONSTANTS.select(constant -> parameter.type().accepts(constant.type()));
    return accepted.isEmpty() ? Operand.CONSTANTS : accepted;
  }

  private String select(ImmutableList<Operand> arguments) {
    String name = Identifiers.quoteIfNeeded(signature.name()).replace("%", "%%");
    String window = signature.kind() == Routine.Kind.WINDOW ? " OVER (ORDER BY 'key')" : "";
    return Operand.select(
        name + arguments.collect(argument -> "%s").makeString("(", ", ", ")") + window, arguments);
  }
}
