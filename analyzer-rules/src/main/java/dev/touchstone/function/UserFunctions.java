package dev.touchstone.function;

import dev.touchstone.expression.Routine;
import dev.touchstone.type.DataType;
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
}
