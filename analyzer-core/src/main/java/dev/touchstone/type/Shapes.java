package dev.touchstone.type;

/** Compares and merges types by position, whatever their fields are called. */
public final class Shapes {
  private Shapes() {}

  /** Whether the types are equal but for nullability and the names of fields. */
  public static boolean same(DataType a, DataType b) {
    if (a instanceof ArrayType x && b instanceof ArrayType y) {
      return same(x.element(), y.element());
    }
    if (a instanceof MapType x && b instanceof MapType y) {
      return same(x.key(), y.key()) && same(x.value(), y.value());
    }
    if (a instanceof StructType x && b instanceof StructType y) {
      return x.fields().corresponds(y.fields(), (f, g) -> same(f.type(), g.type()));
    }
    return a.equals(b);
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
}
