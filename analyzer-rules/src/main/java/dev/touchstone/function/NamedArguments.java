package dev.touchstone.function;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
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
    boolean hasNames = signature.parameters().notEmpty() && signature.parameter(0).name() != null;
    if (signature.isDeclined() || (positional == arguments.size() && !hasNames)) {
      return arguments;
    }
    if (!hasNames) {
      throw fault("NAMED_PARAMETERS_NOT_SUPPORTED", signature, "takes no named arguments", origin);
    }
    if (positional == arguments.size() && positional >= signature.fewestArguments()) {
      return arguments;
    }
    Map<String, Expression> named = byName(signature, arguments, positional, origin);
    MutableList<Expression> ordered = arguments.take(positional).toList();
    for (Parameter parameter : signature.parameters().drop(positional)) {
      Expression argument = named.getOrDefault(parameter.name(), parameter.fallback());
      if (argument != null) {
        ordered.add(argument);
      } else if (!parameter.isOptional()) {
        String problem = "needs a value for `" + parameter.name() + "`";
        throw fault("REQUIRED_PARAMETER_NOT_FOUND", signature, problem, origin);
      }
    }
    return ordered.toImmutable();
  }

  private static Map<String, Expression> byName(
      Signature signature, ImmutableList<Expression> arguments, int positional, Origin origin) {
    Map<String, Expression> named = new HashMap<>();
    for (Expression argument : arguments.drop(positional)) {
      if (!(argument instanceof NamedArgument pair)) {
        String problem = "cannot take a positional argument after a named one";
        throw fault("UNEXPECTED_POSITIONAL_ARGUMENT", signature, problem, origin);
      }
      int position =
          signature.parameters().detectIndex(p -> pair.name().equalsIgnoreCase(p.name()));
      if (position < 0) {
        String problem = "has no parameter `" + pair.name() + "`";
        throw fault("UNRECOGNIZED_PARAMETER_NAME", signature, problem, origin);
      }
      if (position < positional
          || named.put(signature.parameter(position).name(), pair.child()) != null) {
        String how =
            position < positional ? "BOTH_POSITIONAL_AND_NAMED" : "DOUBLE_NAMED_ARGUMENT_REFERENCE";
        String problem = "has two values for `" + pair.name() + "`";
        throw fault("DUPLICATE_ROUTINE_PARAMETER_ASSIGNMENT." + how, signature, problem, origin);
      }
    }
    return named;
  }

  private static FaultException fault(
      String condition, Signature signature, String problem, Origin origin) {
    return Fault.resolution(condition, "`" + signature.name() + "` " + problem + ".", origin)
        .raise();
  }
}
