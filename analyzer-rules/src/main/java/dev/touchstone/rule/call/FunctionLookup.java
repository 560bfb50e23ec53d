package dev.touchstone.rule.call;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.function.Functions;
import dev.touchstone.function.Signature;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Identifiers;
import java.util.Locale;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Finds the overloads that a call's name stands for. */
final class FunctionLookup {
  private FunctionLookup() {}

  /** At least one overload; throws if the name is unknown. */
  static ImmutableList<Signature> overloads(UnresolvedFunction function, Scope scope) {
    ImmutableList<String> parts = function.nameParts();
    if (parts.size() == 1 || isBuiltinNamespace(parts.take(parts.size() - 1))) {
      ImmutableList<Signature> overloads =
          Functions.overloads(parts.getLast().toLowerCase(Locale.ROOT));
      if (overloads.notEmpty() && !overloads.getFirst().isInternal()) {
        return overloads;
      }
    }
    if (scope.environment().catalog().function(parts.getLast().toLowerCase(Locale.ROOT))
        instanceof Signature declared) {
      return Lists.immutable.of(declared);
    }
    String message = "There is no function `" + Identifiers.dotted(parts) + "`.";
    throw Fault.of(Fault.Stage.LOOKUP, "UNRESOLVED_ROUTINE", message, function.origin())
        .suggesting(parts.getLast(), Functions.names())
        .raise();
  }

  private static boolean isBuiltinNamespace(ImmutableList<String> namespace) {
    String name = namespace.makeString(".");
    return name.equalsIgnoreCase("builtin") || name.equalsIgnoreCase("system.builtin");
  }
}
