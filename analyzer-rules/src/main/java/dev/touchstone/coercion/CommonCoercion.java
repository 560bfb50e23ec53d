package dev.touchstone.coercion;

import dev.touchstone.config.Settings;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AbstractDataType;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.Castability;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.Shapes;
import dev.touchstone.type.SpatialType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.TypeCollection;
import dev.touchstone.type.TypeFamily;
import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;

/** What the two policies share: numbers, dates, intervals, and the walk through nested types. */
abstract class CommonCoercion implements TypeCoercion {
  /** A way to find a type for two. */
  interface Widening extends BiFunction<DataType, DataType, Optional<DataType>> {}

  private final Settings settings;

  CommonCoercion(Settings settings) {
    this.settings = settings;
  }

  /** The common type of two different numeric types, neither a decimal. */
  abstract DataType widerNumber(AtomicType narrower, AtomicType wider);

  /** The common type of a string and another type. */
  abstract Optional<DataType> promoteString(DataType string, DataType other);

  /** As {@link #implicitCast}, for a type that does not meet the expectation yet. */
  abstract Optional<DataType> convert(DataType from, AbstractDataType expected);

  @Override
  public final Optional<DataType> tightestCommonType(DataType a, DataType b) {
    if (a.is(b) || b.isVoid()) {
      return Optional.of(a);
    }
    if (a.isVoid()) {
      return Optional.of(b);
    }
    if (a.isNumeric() && b.isNumeric()) {
      return tightestNumber(a, b);
    }
    if (a.isDateTime() && b.isDateTime()) {
      boolean zoned = a == AtomicType.TIMESTAMP || b == AtomicType.TIMESTAMP;
      return Optional.of(zoned ? AtomicType.TIMESTAMP : AtomicType.TIMESTAMP_NTZ);
    }
    if (a instanceof SpatialType x && b instanceof SpatialType y) {
      return x.isGeography() == y.isGeography() ? Optional.of(x.widest()) : Optional.empty();
    }
    if (a instanceof TimeType x && b instanceof TimeType y) {
      return Optional.of(x.precision() < y.precision() ? y : x);
    }
    if (a instanceof IntervalType x && b instanceof IntervalType y) {
      return x.isYearMonth() == y.isYearMonth() ? Optional.of(x.spanning(y)) : Optional.empty();
    }
    return nested(a, b, this::tightestCommonType);
  }

  private Optional<DataType> tightestNumber(DataType a, DataType b) {
    if (a instanceof AtomicType x && b instanceof AtomicType y) {
      return Optional.of(x.compareTo(y) < 0 ? widerNumber(x, y) : widerNumber(y, x));
    }
    if (a instanceof DecimalType decimal && b.isIntegral() && decimal.isWiderThan(b)) {
      return Optional.of(a);
    }
    if (b instanceof DecimalType decimal && a.isIntegral() && decimal.isWiderThan(a)) {
      return Optional.of(b);
    }
    return Optional.empty();
  }

  @Override
  public final Optional<DataType> widerTypeForTwo(DataType a, DataType b) {
    Optional<DataType> wider = tightestOrDecimal(a, b);
    if (wider.isPresent()) {
      return wider;
    }
    if (a.isString() || b.isString()) {
      return a.isString() && b.isString()
          ? Optional.empty()
          : a.isString() ? promoteString(a, b) : promoteString(b, a);
    }
    return nested(a, b, this::widerTypeForTwo);
  }

  @Override
  public Optional<DataType> widerType(ListIterable<DataType> types) {
    return fold(types, this::widerTypeForTwo);
  }

  @Override
  public final Optional<DataType> widerTypeWithoutStringPromotion(ListIterable<DataType> types) {
    return fold(types, this::widerWithoutStrings);
  }

  private Optional<DataType> widerWithoutStrings(DataType a, DataType b) {
    return tightestOrDecimal(a, b).or(() -> nested(a, b, this::widerWithoutStrings));
  }

  private Optional<DataType> tightestOrDecimal(DataType a, DataType b) {
    Optional<DataType> tightest = tightestCommonType(a, b);
    if (tightest.isPresent() || !a.isNumeric() || !b.isNumeric()) {
      return tightest;
    }
    if (a.isFloatingPoint() || b.isFloatingPoint()) {
      return Optional.of(AtomicType.DOUBLE);
    }
    return Optional.of(
        DecimalPrecision.wider(DecimalType.forType(a), DecimalType.forType(b), settings));
  }

  @Override
  public final Optional<DataType> implicitCast(DataType from, AbstractDataType expected) {
    if (expected.accepts(from)) {
      return Optional.of(from);
    }
    if (from.isString() && expected instanceof DataType type && type.isString()) {
      // Only precedence changes a collation.
      return Optional.empty();
    }
    if (from instanceof TimeType && expected == AtomicType.DATE) {
      // Spark adds this cast, and then finds that there is none.
      throw Casts.refused("", from, AtomicType.DATE, Cast.Mode.of(settings), Origin.NONE);
    }
    if (from instanceof TimeType
        && !(expected instanceof TypeCollection)
        && expected.defaultType().isTimestamp()) {
      return Optional.of(expected.defaultType());
    }
    if (expected == TypeFamily.DECIMAL && from.isNumeric()) {
      return Optional.of(DecimalType.forType(from));
    }
    if (!(expected instanceof TypeCollection collection)) {
      return from.isVoid() ? Optional.of(expected.defaultType()) : convert(from, expected);
    }
    for (AbstractDataType alternative : collection.alternatives()) {
      Optional<DataType> type = implicitCast(from, alternative);
      if (type.isPresent()) {
        return type;
      }
    }
    return Optional.empty();
  }

  @Override
  public final Expression castIfNotSameType(Expression value, DataType type) {
    return Shapes.sameType(value.dataType(), type, settings)
        ? value
        : Cast.implicit(value, type, settings);
  }

  private static Optional<DataType> fold(ListIterable<DataType> types, Widening widen) {
    Optional<DataType> common = Optional.of(AtomicType.NULL);
    for (int i = 0; i < types.size() && common.isPresent(); i++) {
      common = widen.apply(common.get(), types.get(i));
    }
    return common;
  }

  /** Widens two arrays, maps or structs part by part. */
  private Optional<DataType> nested(DataType a, DataType b, Widening widen) {
    if (a instanceof ArrayType x && b instanceof ArrayType y) {
      return widen
          .apply(x.element(), y.element())
          .map(
              element ->
                  new ArrayType(
                      element,
                      x.containsNull()
                          || y.containsNull()
                          || addsNulls(x.element(), y.element(), element)));
    }
    if (a instanceof MapType x && b instanceof MapType y) {
      return widerMap(x, y, widen);
    }
    if (a instanceof StructType x
        && b instanceof StructType y
        && x.fields().size() == y.fields().size()) {
      return widerStruct(x, y, widen);
    }
    return Optional.empty();
  }

  private static Optional<DataType> widerMap(MapType a, MapType b, Widening widen) {
    Optional<DataType> key = widen.apply(a.key(), b.key());
    Optional<DataType> value = widen.apply(a.value(), b.value());
    if (key.isEmpty() || value.isEmpty() || addsNulls(a.key(), b.key(), key.get())) {
      return Optional.empty();
    }
    boolean nullable =
        a.valueContainsNull()
            || b.valueContainsNull()
            || addsNulls(a.value(), b.value(), value.get());
    return Optional.of(new MapType(key.get(), value.get(), nullable));
  }

  private Optional<DataType> widerStruct(StructType a, StructType b, Widening widen) {
    MutableList<StructField> fields = Lists.mutable.empty();
    for (int i = 0; i < a.fields().size(); i++) {
      StructField x = a.fields().get(i);
      StructField y = b.fields().get(i);
      Optional<DataType> type = widen.apply(x.type(), y.type());
      if (type.isEmpty() || !settings.sameName(x.name(), y.name())) {
        return Optional.empty();
      }
      boolean nullable = x.nullable() || y.nullable() || addsNulls(x.type(), y.type(), type.get());
      fields.add(new StructField(x.name(), type.get(), nullable));
    }
    return Optional.of(new StructType(fields.toImmutable()));
  }

  private static boolean addsNulls(DataType a, DataType b, DataType common) {
    return Castability.forcesNullable(a, common) || Castability.forcesNullable(b, common);
  }
}
