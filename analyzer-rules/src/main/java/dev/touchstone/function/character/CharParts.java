package dev.touchstone.function.character;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.LambdaFunction;
import dev.touchstone.expression.LambdaVariable;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Calls;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.CharType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructType;
import java.util.function.BiFunction;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;

/**
 * Applies a call to the CHAR and VARCHAR parts of a value, rebuilding the structs, arrays and maps
 * around them as Spark does.
 */
record CharParts(
    Predicate<CharType> chosen,
    BiFunction<Expression, CharType, Expression> change,
    boolean keepsNulls,
    Calls calls,
    IntSupplier ids) {
  /** The same value if its declared type has no chosen part. */
  Expression map(Expression value, DataType declared) {
    if (!declared.contains(part -> part instanceof CharType type && chosen.test(type))) {
      return value;
    }
    if (declared instanceof StructType struct) {
      return fields(value, struct);
    }
    if (declared instanceof ArrayType array) {
      return elements(value, array.element());
    }
    if (declared instanceof MapType map) {
      return calls.of(
          "map_from_arrays",
          elements(calls.of("map_keys", value), map.key()),
          elements(calls.of("map_values", value), map.value()));
    }
    return change.apply(value, (CharType) declared);
  }

  private Expression fields(Expression value, StructType struct) {
    MutableList<Expression> arguments = Lists.mutable.empty();
    struct
        .fields()
        .forEachWithIndex(
            (field, i) -> {
              arguments.add(Literal.of(field.name(), AtomicType.STRING));
              arguments.add(
                  map(GetStructField.of(value, i, field.name(), value.origin()), field.type()));
            });
    Expression rebuilt = calls.of("named_struct", arguments.toArray(new Expression[0]));
    return keepsNulls && value.nullable()
        ? calls.of("if", calls.of("isnull", value), Literal.of(null, rebuilt.dataType()), rebuilt)
        : rebuilt;
  }

  private Expression elements(Expression array, DataType declared) {
    ArrayType type = (ArrayType) array.dataType();
    LambdaVariable element =
        LambdaVariable.of("x", type.element(), type.containsNull(), ids.getAsInt(), array.origin());
    Expression body = map(element, declared);
    return body == element
        ? array
        : calls.of(
            "transform",
            array,
            LambdaFunction.of(body, Lists.immutable.of(element), false, array.origin()));
  }
}
