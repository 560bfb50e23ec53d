package dev.touchstone.function.collection;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.expression.Call;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Signature;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.Shapes;
import dev.touchstone.type.Types;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ListIterable;

/** How the functions on collections bring elements, keys and other values to one type. */
final class Elements {
  private Elements() {}

  static DataType type(DataType array) {
    return ((ArrayType) array).element();
  }

  static boolean containsNull(DataType array) {
    return ((ArrayType) array).containsNull();
  }

  /** Whether any argument is NULL, or an array that holds NULL, in some row. */
  static boolean anyNull(Call call) {
    return Signature.anyNullable(call)
        || call.arguments()
            .anySatisfy(a -> a.dataType() instanceof ArrayType array && array.containsNull());
  }

  /** The type that values of one shape share; that of NULL if there are none. */
  static DataType merged(ListIterable<DataType> types) {
    return types.isEmpty() ? AtomicType.NULL : types.injectInto(types.getFirst(), Shapes::merge);
  }

  /** Brings the elements of the first argument and the value at a position to one type. */
  static Invocation unifyElement(Invocation call, int position, boolean widens) {
    if (!(call.type(0) instanceof ArrayType array)) {
      throw call.mismatch("ARRAY_FUNCTION_DIFF_TYPES", "needs an array as argument 1");
    }
    TypeCoercion coercion = legacy(call);
    Optional<DataType> common =
        widens
            ? coercion.widerTypeWithoutStringPromotion(
                Lists.immutable.of(array.element(), call.type(position)))
            : coercion.tightestCommonType(array.element(), call.type(position));
    DataType element =
        common.orElseThrow(
            () ->
                call.mismatch(
                    "ARRAY_FUNCTION_DIFF_TYPES",
                    "needs a value of the type of the array's elements"));
    return call.castImplicitly(0, new ArrayType(element, array.containsNull()))
        .castImplicitly(position, element);
  }

  /** Brings the keys of the first argument and the second argument to one type. */
  static Invocation unifyKey(Invocation call) {
    if (!(call.type(0) instanceof MapType map)) {
      throw call.mismatch("MAP_FUNCTION_DIFF_TYPES", "needs a map as argument 1");
    }
    DataType key =
        legacy(call)
            .widerTypeWithoutStringPromotion(Lists.immutable.of(map.key(), call.type(1)))
            .orElseThrow(
                () ->
                    call.mismatch(
                        "MAP_FUNCTION_DIFF_TYPES", "needs a value of the type of the map's keys"));
    return call.castImplicitly(0, new MapType(key, map.value(), map.valueContainsNull()))
        .castImplicitly(1, key)
        .requireOrderable(key);
  }

  /** Brings the elements of two arrays to one type. */
  static Invocation unifyArrays(Invocation call) {
    Optional<DataType> element =
        call.type(0) instanceof ArrayType left && call.type(1) instanceof ArrayType right
            ? legacy(call).tightestCommonType(left.element(), right.element())
            : Optional.empty();
    if (element.isEmpty()) {
      throw call.mismatch("BINARY_ARRAY_DIFF_TYPES", "needs two arrays of one type");
    }
    return call.castImplicitly(0, new ArrayType(element.get(), containsNull(call.type(0))))
        .castImplicitly(1, new ArrayType(element.get(), containsNull(call.type(1))))
        .requireOrderable(element.get());
  }

  /** These functions find their common type as if ANSI mode were off: INT and FLOAT give FLOAT. */
  private static TypeCoercion legacy(Invocation call) {
    return TypeCoercion.legacy(call.settings());
  }

  static void requireKeyType(Invocation call, DataType key) {
    if (Types.contains(key, MapType.class::isInstance)) {
      throw call.mismatch("INVALID_MAP_KEY_TYPE", "cannot make a map whose keys hold maps");
    }
  }
}
