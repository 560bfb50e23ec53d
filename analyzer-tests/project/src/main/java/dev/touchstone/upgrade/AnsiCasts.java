package dev.touchstone.upgrade;

import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructType;
import org.jspecify.annotations.Nullable;

/** Where a cast fails under ANSI mode, and how to write one that does as it did without that. */
record AnsiCasts(Magnitudes magnitudes) {
  /** Without ANSI mode, a cast of text to a whole number cuts a fraction off. */
  private static final String WHOLE_PART = "regexp_replace({0}, r'(\\d*)\\.\\d*(?=\\s*$)', '0$1')";

  @Nullable Hazard hazardOf(Cast cast) {
    if (cast.mode() != Cast.Mode.ANSI || isSafe(cast)) {
      return null;
    }
    String what =
        (cast.isImplicit() ? "this is converted" : "this casts")
            + " from "
            + cast.child().dataType().sql()
            + " to "
            + cast.dataType().sql()
            + ", which fails on "
            + (cast.child().dataType().isString() ? "malformed text" : "a value that does not fit");
    return new Hazard(cast, what, lenient(cast));
  }

  /** Null where the old cast wraps around, or gives NULL for a part of a value. */
  @Nullable String lenient(Cast cast) {
    DataType from = cast.child().dataType();
    DataType to = cast.dataType();
    if (cast.mode() != Cast.Mode.TRY && isSafe(cast)) {
      return "CAST({0} AS " + to.sql() + ")";
    }
    if (from.isString()
        && to.isIntegral()
        && cast.mode() != Cast.Mode.TRY
        && mayHaveFraction(cast.child())) {
      return "try_cast(" + WHOLE_PART + " AS " + to.sql() + ")";
    }
    return cast.mode() == Cast.Mode.TRY || from.isString() || to instanceof DecimalType
        ? "try_cast({0} AS " + to.sql() + ")"
        : null;
  }

  private static boolean mayHaveFraction(Expression text) {
    return !(text instanceof Literal literal) || String.valueOf(literal.value()).contains(".");
  }

  private boolean isSafe(Cast cast) {
    return !mayFail(cast.child().dataType(), cast.dataType())
        || (Bounds.existFor(cast.dataType()) && magnitudes.fits(cast));
  }

  private static boolean mayFail(DataType from, DataType to) {
    if (from instanceof ArrayType array && to instanceof ArrayType other) {
      return mayFail(array.element(), other.element());
    }
    if (from instanceof MapType map && to instanceof MapType other) {
      return mayFail(map.key(), other.key()) || mayFail(map.value(), other.value());
    }
    if (from instanceof StructType struct && to instanceof StructType other) {
      return !struct.fields().corresponds(other.fields(), (a, b) -> !mayFail(a.type(), b.type()));
    }
    if (from.isString()) {
      return !to.isString() && !to.isBinary();
    }
    if (Bounds.existFor(from) && Bounds.existFor(to)) {
      return !Bounds.of(from).isWithin(Bounds.of(to));
    }
    return (from.isFloatingPoint() && (Bounds.existFor(to) || to.isTimestamp()))
        || (from.isTimestamp() && Bounds.existFor(to) && to != AtomicType.LONG)
        || (from.isBoolean() && to instanceof DecimalType decimal && decimal.integralDigits() == 0);
  }
}
