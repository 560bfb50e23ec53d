package dev.touchstone.function;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.Routine;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.NamedArgument;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.UnknownType;
import org.eclipse.collections.api.list.ImmutableList;

/** Takes a call from resolved arguments to a bound expression, by what its entry declares. */
public final class Binder {
  private Binder() {}

  /** Binds an operator to resolved operands. */
  public static Expression bind(
      Operator operator, ImmutableList<Expression> arguments, Settings settings, Origin origin) {
    return bind(operator.routineName(), arguments, settings, origin);
  }

  /**
   * Binds a routine, named in lower case, to resolved arguments: counts, coerces and checks them.
   * An aggregate comes back bare, without its {@link AggregateExpression}.
   *
   * @throws FaultException if Spark would reject the call, or we cannot tell
   */
  public static Expression bind(
      String name, ImmutableList<Expression> arguments, Settings settings, Origin origin) {
    ImmutableList<Signature> overloads = FunctionTable.of(settings).overloads(name);
    if (overloads.isEmpty()) {
      throw Fault.unsupported(Feature.FUNCTION, origin, name).raise();
    }
    return bind(overloads, arguments, Clauses.NONE, settings, origin);
  }

  /** Picks the overload, then puts the arguments in place, coerces them and checks them. */
  public static Expression bind(
      ImmutableList<Signature> overloads,
      ImmutableList<Expression> arguments,
      Clauses clauses,
      Settings settings,
      Origin origin) {
    if (Trait.any(arguments, Trait.UNKNOWN) && arguments.anySatisfy(UnknownValue::isTypeOf)) {
      return unknown(overloads, arguments, settings, origin);
    }
    Invocation invocation = select(overloads, arguments, clauses, settings, origin).collated();
    Declaration declaration = invocation.signature().declaration();
    if (declaration.binder != null) {
      return declaration.binder.apply(invocation);
    }
    Invocation coerced = invocation.coerced();
    return coerced.call(
        declaration.resultType == null ? coerced.type(0) : declaration.resultType.apply(coerced));
  }

  /** The call of the first overload that fits, with its arguments in order and its defaults. */
  public static Invocation select(
      ImmutableList<Signature> overloads,
      ImmutableList<Expression> arguments,
      Clauses clauses,
      Settings settings,
      Origin origin) {
    arguments = NamedArguments.inOrder(overloads, arguments, origin);
    for (int i = 0; i < overloads.size(); i++) {
      Signature signature = overloads.get(i);
      Declaration declaration = signature.declaration();
      if (!signature.takes(arguments.size())) {
        continue;
      }
      Invocation invocation = new Invocation(signature, arguments, clauses, settings, origin);
      if (declaration.condition == null || declaration.condition.test(invocation)) {
        if (declaration.declinedFeature != null) {
          throw invocation.unsupported(declaration.declinedFeature);
        }
        return withDefaults(invocation);
      }
    }
    throw Counts.wrong(overloads, arguments.size(), settings, origin);
  }

  /** Over an operand of the unknown type, only the count of the arguments is checked. */
  private static Expression unknown(
      ImmutableList<Signature> overloads,
      ImmutableList<Expression> arguments,
      Settings settings,
      Origin origin) {
    boolean isCounted =
        arguments.noneSatisfy(
            argument ->
                argument instanceof NamedArgument || argument.dataType() == UnknownType.COLUMNS);
    if (isCounted && overloads.noneSatisfy(signature -> signature.takes(arguments.size()))) {
      throw Counts.wrong(overloads, arguments.size(), settings, origin);
    }
    Signature signature = overloads.getFirst();
    UnknownType type =
        signature.kind() == Routine.Kind.GENERATOR ? UnknownType.COLUMNS : UnknownType.VALUE;
    return UnknownValue.of(signature.name(), type, arguments, signature.isDeclined(), origin);
  }

  private static Invocation withDefaults(Invocation invocation) {
    ImmutableList<Parameter> parameters = invocation.signature().parameters();
    for (int i = invocation.count(); i < parameters.size(); i++) {
      Expression fallback = parameters.get(i).fallback();
      if (fallback == null) {
        break;
      }
      invocation = invocation.with(invocation.arguments().newWith(fallback));
    }
    return invocation;
  }

  /** Rejects a call by name with more arguments than this version's function takes. */
  public static void requireCount(
      ImmutableList<Signature> overloads, int count, Settings settings, Origin origin) {
    FunctionTable table = FunctionTable.of(settings);
    Signature last = overloads.getLast();
    if (count > table.mostArguments(last) && last.takes(count)) {
      throw Counts.wrong(overloads, count, settings, origin);
    }
  }
}
