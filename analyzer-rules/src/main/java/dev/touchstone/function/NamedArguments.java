package dev.touchstone.function;

import static dev.touchstone.error.Condition.DUPLICATE_ROUTINE_PARAMETER_ASSIGNMENT__BOTH_POSITIONAL_AND_NAMED;
import static dev.touchstone.error.Condition.DUPLICATE_ROUTINE_PARAMETER_ASSIGNMENT__DOUBLE_NAMED_ARGUMENT_REFERENCE;
import static dev.touchstone.error.Condition.NAMED_PARAMETERS_NOT_SUPPORTED;
import static dev.touchstone.error.Condition.REQUIRED_PARAMETER_NOT_FOUND;
import static dev.touchstone.error.Condition.UNEXPECTED_POSITIONAL_ARGUMENT;
import static dev.touchstone.error.Condition.UNRECOGNIZED_PARAMETER_NAME;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.NamedArgument;
import dev.touchstone.tree.Origin;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Puts arguments written as {@code name => value} in the places of their parameters. */
final class NamedArguments {
  private NamedArguments() {}

  static ImmutableList<Expression> inOrder(
      ImmutableList<Signature> overloads, ImmutableList<Expression> arguments, Origin origin) {
    int positional = 0;
    while (positional < arguments.size() && !(arguments.get(positional) instanceof NamedArgument)) {
      positional++;
    }
    Signature signature = overloads.getLast();
    if (positional == arguments.size() && positional >= signature.fewestArguments()) {
      return arguments;
    }
    boolean hasNames = signature.parameters().notEmpty() && signature.parameter(0).isNamed();
    if (signature.isDeclined() || (positional == arguments.size() && !hasNames)) {
      return arguments;
    }
    if (!hasNames) {
      throw Fault.resolution(NAMED_PARAMETERS_NOT_SUPPORTED, origin, Quote.id(signature.name()))
          .raise();
    }
    Map<String, Expression> named = byName(signature, arguments, positional, origin);
    MutableList<Expression> ordered = arguments.take(positional).toList();
    for (Parameter parameter : signature.parameters().drop(positional)) {
      Expression argument = named.getOrDefault(parameter.name(), parameter.fallback());
      if (argument != null) {
        ordered.add(argument);
      } else if (!parameter.isOptional()) {
        throw Fault.resolution(
                REQUIRED_PARAMETER_NOT_FOUND,
                origin,
                Quote.id(signature.name()),
                Quote.id(String.valueOf(parameter.name())),
                signature.parameters().indexOf(parameter))
            .raise();
      }
    }
    return ordered.toImmutable();
  }

  private static Map<String, Expression> byName(
      Signature signature, ImmutableList<Expression> arguments, int positional, Origin origin) {
    Map<String, Expression> named = new HashMap<>();
    for (Expression argument : arguments.drop(positional)) {
      if (!(argument instanceof NamedArgument pair)) {
        throw Fault.resolution(
                UNEXPECTED_POSITIONAL_ARGUMENT,
                origin,
                Quote.id(signature.name()),
                Quote.id(((NamedArgument) arguments.get(positional + named.size() - 1)).name()))
            .raise();
      }
      int position =
          signature.parameters().detectIndex(p -> pair.name().equalsIgnoreCase(p.name()));
      if (position < 0) {
        throw Fault.resolution(
                UNRECOGNIZED_PARAMETER_NAME,
                origin,
                Quote.id(signature.name()),
                Quote.id(pair.name()),
                Quote.joined(
                    signature.parameters().collect(known -> Quote.id(String.valueOf(known.name()))),
                    " "))
            .raise();
      }
      if (position < positional
          || named.put(signature.parameter(position).name(), pair.child()) != null) {
        throw Fault.resolution(
                position < positional
                    ? DUPLICATE_ROUTINE_PARAMETER_ASSIGNMENT__BOTH_POSITIONAL_AND_NAMED
                    : DUPLICATE_ROUTINE_PARAMETER_ASSIGNMENT__DOUBLE_NAMED_ARGUMENT_REFERENCE,
                origin,
                Quote.id(signature.name()),
                Quote.id(pair.name()))
            .raise();
      }
    }
    return named;
  }
}
