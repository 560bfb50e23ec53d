package dev.touchstone.function.collection;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__ARRAY_FUNCTION_DIFF_TYPES;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__BINARY_ARRAY_DIFF_TYPES;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INVALID_MAP_KEY_TYPE;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__MAP_FUNCTION_DIFF_TYPES;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Condition;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Call;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Signature;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.Shapes;
import dev.touchstone.type.TypeFamily;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;

/**
 * How the functions on collections bring elements, keys and other values to one type. A common type
 * is not enough: with ANSI mode off, no struct is cast to it.
 */
final class Elements {
  private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 15;

  private Elements() {}

  /** The length of an array to be built, unless Spark has none so long. */
  static long checkSize(Arguments call, Condition condition, Number length) {
    if (length.doubleValue() > LONGEST_ARRAY) {
      throw call.error(condition, length);
    }
    return length.longValue();
  }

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

  /** Brings the elements of the first argument and the value at a position to one type. */
  static Invocation unifyElement(Invocation call, int position, boolean widens) {
    if (!(call.type(0) instanceof ArrayType array)) {
      throw otherElement(call);
    }
    DataType element =
        common(call, array.element(), call.type(position), widens)
            .orElseThrow(() -> otherElement(call));
    Invocation cast =
        call.castImplicitly(0, new ArrayType(element, array.containsNull()))
            .castImplicitly(position, element);
    if (!Shapes.same(type(cast.type(0)), cast.type(position))) {
      throw otherElement(call);
    }
    return cast;
  }

  private static FaultException otherElement(Invocation call) {
    return call.mismatch(
        DATATYPE_MISMATCH__ARRAY_FUNCTION_DIFF_TYPES,
        TypeFamily.ARRAY,
        call.type(0),
        call.type(call.count() - 1));
  }

  /** Brings the keys of the first argument and the second argument to one type. */
  static Invocation unifyKey(Invocation call, boolean widens) {
    if (!(call.type(0) instanceof MapType map)) {
      throw otherKey(call);
    }
    DataType key = common(call, map.key(), call.type(1), widens).orElseThrow(() -> otherKey(call));
    Invocation cast =
        call.castImplicitly(0, new MapType(key, map.value(), map.valueContainsNull()))
            .castImplicitly(1, key);
    if (!Shapes.same(((MapType) cast.type(0)).key(), cast.type(1))) {
      throw otherKey(call);
    }
    return cast.requireOrderable(key);
  }

  private static FaultException otherKey(Invocation call) {
    return call.mismatch(
        DATATYPE_MISMATCH__MAP_FUNCTION_DIFF_TYPES, TypeFamily.MAP, call.type(0), call.type(1));
  }

  /** Brings the elements of two arrays to one type. */
  static Invocation unifyArrays(Invocation call) {
    if (!(call.type(0) instanceof ArrayType left && call.type(1) instanceof ArrayType right)) {
      throw otherArray(call);
    }
    DataType element =
        common(call, left.element(), right.element(), false).orElseThrow(() -> otherArray(call));
    Invocation cast =
        call.castImplicitly(0, new ArrayType(element, left.containsNull()))
            .castImplicitly(1, new ArrayType(element, right.containsNull()));
    if (!Shapes.same(cast.type(0), cast.type(1))) {
      throw otherArray(call);
    }
    return cast.requireOrderable(element);
  }

  private static FaultException otherArray(Invocation call) {
    return call.mismatch(
        DATATYPE_MISMATCH__BINARY_ARRAY_DIFF_TYPES, TypeFamily.ARRAY, call.type(0), call.type(1));
  }

  /** The common type as if ANSI mode were off, so that INT and FLOAT give FLOAT. */
  private static Optional<DataType> common(
      Invocation call, DataType a, DataType b, boolean widens) {
    TypeCoercion coercion = TypeCoercion.legacy(call.settings());
    return widens
        ? coercion.widerTypeWithoutStringPromotion(Lists.immutable.of(a, b))
        : coercion.tightestCommonType(a, b);
  }

  static void requireKeyType(Invocation call, DataType key) {
    if (key.holdsMap() || key.contains(DataType::isVariant)) {
      throw call.mismatch(DATATYPE_MISMATCH__INVALID_MAP_KEY_TYPE, key);
    }
  }

  /** The one type of a constructor's arguments, which have been cast to it. */
  static DataType typeOf(Invocation call) {
    return call.count() == 0 && call.settings().get(SqlConf.EMPTY_COLLECTIONS_OF_STRINGS)
        ? AtomicType.STRING
        : Shapes.merge(call.types());
  }
}
