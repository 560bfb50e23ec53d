package dev.touchstone.coercion;

import dev.touchstone.config.Settings;
import dev.touchstone.type.AbstractDataType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.Castability;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.TypeFamily;
import java.util.Optional;

/** Coercion with ANSI mode on: a string gives way to the other type, and casts fail loudly. */
final class AnsiCoercion extends CommonCoercion {
  AnsiCoercion(Settings settings) {
    super(settings);
  }

  @Override
  DataType widerNumber(AtomicType narrower, AtomicType wider) {
    // A float cannot hold every integer.
    return wider == AtomicType.FLOAT ? AtomicType.DOUBLE : wider;
  }

  @Override
  Optional<DataType> promoteString(DataType string, DataType other) {
    if (other.isNumeric()) {
      return Optional.of(other.isIntegral() ? AtomicType.LONG : AtomicType.DOUBLE);
    }
    return other.isAtomic() && !(other instanceof IntervalType)
        ? Optional.of(other)
        : Optional.empty();
  }

  @Override
  Optional<DataType> convert(DataType from, AbstractDataType expected) {
    if (from.isString()) {
      boolean converts =
          expected instanceof DataType type
              ? type.isAtomic()
              : expected == TypeFamily.NUMERIC
                  || expected == TypeFamily.DECIMAL
                  || expected == TypeFamily.ANY_TIMESTAMP
                  || expected == TypeFamily.ANY_TIME;
      return converts ? Optional.of(expected.defaultType()) : Optional.empty();
    }
    if (expected instanceof DataType type) {
      return Castability.canStoreAssign(from, type) ? Optional.of(type) : Optional.empty();
    }
    boolean converts =
        from.isDateTime()
            && (expected == TypeFamily.ANY_TIMESTAMP || expected == TypeFamily.ANY_TIME);
    return converts ? Optional.of(expected.defaultType()) : Optional.empty();
  }
}
