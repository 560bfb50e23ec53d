package dev.touchstone.coercion;

import dev.touchstone.config.Settings;
import dev.touchstone.type.AbstractDataType;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.Castability;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.TypeFamily;
import java.util.Optional;
import org.eclipse.collections.api.list.ListIterable;

/** Coercion with ANSI mode off: other types give way to a string, and failed casts give NULL. */
final class LegacyCoercion extends CommonCoercion {
  LegacyCoercion(Settings settings) {
    super(settings);
  }

  @Override
  DataType widerNumber(AtomicType narrower, AtomicType wider) {
    return wider;
  }

  @Override
  Optional<DataType> promoteString(DataType string, DataType other) {
    boolean promotes = other.isAtomic() && !other.isBoolean() && !other.isBinary();
    return promotes ? Optional.of(string) : Optional.empty();
  }

  /** Strings go first, so that an INT and a DATE can both meet one that stands after them. */
  @Override
  public Optional<DataType> widerType(ListIterable<DataType> types) {
    return super.widerType(types.toSortedListBy(type -> !holdsStrings(type)));
  }

  private static boolean holdsStrings(DataType type) {
    return type instanceof ArrayType array ? holdsStrings(array.element()) : type.isString();
  }

  @Override
  Optional<DataType> convert(DataType from, AbstractDataType expected) {
    if (from instanceof ArrayType array && expected instanceof ArrayType target) {
      return convertArray(array, target);
    }
    if (from instanceof MapType map && expected instanceof MapType target) {
      return convertMap(map, target);
    }
    return convertsToDefault(from, expected)
        ? Optional.of(expected.defaultType())
        : Optional.empty();
  }

  private static boolean convertsToDefault(DataType from, AbstractDataType expected) {
    boolean toNumber = expected instanceof DataType type && type.isNumeric();
    boolean toDateTime =
        expected == TypeFamily.ANY_TIMESTAMP
            || (expected instanceof DataType type && type.isDateTime());
    if (from.isString()) {
      return toNumber
          || toDateTime
          || expected == TypeFamily.NUMERIC
          || expected == TypeFamily.DECIMAL
          || expected == TypeFamily.ANY_TIME
          || expected == AtomicType.BINARY;
    }
    return (toNumber && from.isNumeric())
        || (toDateTime && from.isDateTime())
        || (expected instanceof DataType to && to.isString() && from.isAtomic());
  }

  private Optional<DataType> convertArray(ArrayType from, ArrayType to) {
    if (!to.containsNull()
        && (from.containsNull() || Castability.forcesNullable(from.element(), to.element()))) {
      return Optional.empty();
    }
    return implicitCast(from.element(), to.element())
        .map(element -> new ArrayType(element, to.containsNull()));
  }

  private Optional<DataType> convertMap(MapType from, MapType to) {
    boolean addsNulls =
        from.valueContainsNull() || Castability.forcesNullable(from.value(), to.value());
    if (Castability.forcesNullable(from.key(), to.key())
        || (addsNulls && !to.valueContainsNull())) {
      return Optional.empty();
    }
    return implicitCast(from.key(), to.key())
        .flatMap(
            key ->
                implicitCast(from.value(), to.value())
                    .map(value -> new MapType(key, value, to.valueContainsNull())));
  }
}
