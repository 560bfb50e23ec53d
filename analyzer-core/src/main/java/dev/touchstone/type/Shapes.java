package dev.touchstone.type;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Allowance;
import dev.touchstone.error.Limit;
import dev.touchstone.tree.Origin;
import java.util.function.BiPredicate;
import org.eclipse.collections.api.list.ListIterable;

/** Compares and merges types by position. */
public final class Shapes {
  private Shapes() {}

  /** Whether the types are equal but for nullability and the names of fields. */
  public static boolean same(DataType a, DataType b) {
    return same(a, b, (one, other) -> true);
  }

  /** Whether the types are equal but for nullability. */
  public static boolean sameType(DataType a, DataType b, Settings settings) {
    return same(a, b, settings::sameName);
  }

  /** As {@link #same(DataType, DataType)}, where the names of fields must pass a test too. */
  static boolean same(DataType a, DataType b, BiPredicate<String, String> sameName) {
    if (a == b) {
      return true;
    }
    if (a instanceof ArrayType x && b instanceof ArrayType y) {
      return same(x.element(), y.element(), sameName);
    }
    if (a instanceof MapType x && b instanceof MapType y) {
      return same(x.key(), y.key(), sameName) && same(x.value(), y.value(), sameName);
    }
    if (a instanceof StructType x && b instanceof StructType y) {
      return x.fields()
          .corresponds(
              y.fields(),
              (f, g) -> sameName.test(f.name(), g.name()) && same(f.type(), g.type(), sameName));
    }
    return (a.isString() && b.isString()) ? a.collation().equals(b.collation()) : a.equals(b);
  }

  /** The type that values of one shape share; that of NULL if there are none. */
  public static DataType merge(ListIterable<DataType> types) {
    return types.isEmpty() ? AtomicType.NULL : types.injectInto(types.getFirst(), Shapes::merge);
  }

  /** The first of two types of the same shape, allowing NULL wherever either does. */
  public static DataType merge(DataType a, DataType b) {
    if (a instanceof ArrayType x && b instanceof ArrayType y) {
      return new ArrayType(merge(x.element(), y.element()), x.containsNull() || y.containsNull());
    }
    if (a instanceof MapType x && b instanceof MapType y) {
      return new MapType(
          merge(x.key(), y.key()),
          merge(x.value(), y.value()),
          x.valueContainsNull() || y.valueContainsNull());
    }
    if (a instanceof StructType x && b instanceof StructType y) {
      return new StructType(
          x.fields()
              .collectWithIndex(
                  (f, i) -> {
                    StructField g = y.fields().get(i);
                    return new StructField(
                        f.name(), merge(f.type(), g.type()), f.nullable() || g.nullable());
                  }));
    }
    return a;
  }

  /** Charges a type to the statement's allowance, as if no part of it were shared. */
  public static void payFor(DataType type, Origin origin) {
    if (type instanceof StructType || type instanceof ArrayType || type instanceof MapType) {
      Allowance.columns(parts(type, 0, origin), origin);
    }
  }

  private static long parts(DataType type, int depth, Origin origin) {
    Limit.NESTING.check(depth, origin);
    long parts = 1;
    if (type instanceof ArrayType array) {
      parts += parts(array.element(), depth + 1, origin);
    } else if (type instanceof MapType map) {
      parts += parts(map.key(), depth + 1, origin) + parts(map.value(), depth + 1, origin);
    } else if (type instanceof StructType struct) {
      for (StructField field : struct.fields()) {
        parts += parts(field.type(), depth + 1, origin);
        Limit.COLUMNS.check(parts, origin);
      }
    }
    return parts;
  }
}
