package dev.touchstone.function;

import dev.touchstone.catalog.SqlFunction;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Routine;
import dev.touchstone.expression.unresolved.NamedArgument;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Makes entries for the functions that users declare. They have types, and no evaluation. */
public final class UserFunctions {
  private UserFunctions() {}

  /** A scalar function that may give NULL, of whose parameters the first few are required. */
  public static Signature scalar(
      String name, ImmutableList<DataType> types, int required, DataType result) {
    Parameter[] parameters =
        types
            .collectWithIndex(
                (type, i) -> i < required ? Parameter.of(type) : Parameter.of(type).optional())
            .toArray(new Parameter[0]);
    Declaration declaration =
        new Declaration(Routine.Kind.SCALAR, name)
            .takes(parameters)
            .returns(result)
            .nullable()
            .notFoldable();
    return new Signature(name, "user", declaration);
  }

  /**
   * The arguments in the order of the parameters. With any name among them, all defaults are filled
   * in.
   */
  public static ImmutableList<Expression> inOrder(
      SqlFunction function, ImmutableList<Expression> arguments, Origin origin) {
    if (arguments.noneSatisfy(NamedArgument.class::isInstance)) {
      return arguments;
    }
    Parameter[] parameters =
        function
            .parameters()
            .collect(
                each -> {
                  Parameter named = Parameter.of(each.type()).named(each.name());
                  return each.fallback().map(named::orElse).orElse(named);
                })
            .toArray(new Parameter[0]);
    Declaration declaration =
        new Declaration(Routine.Kind.SCALAR, function.toString())
            .takes(parameters)
            .returns(function.result());
    return NamedArguments.inOrder(
        Lists.immutable.of(new Signature(function.toString(), "user", declaration)),
        arguments,
        origin);
  }

  /** A generator whose columns a query declares. */
  public static Signature generator(String name, UnaryOperator<Declaration> definition) {
    return new Signature(
        name, "generator", definition.apply(new Declaration(Routine.Kind.GENERATOR, name)));
  }
}
