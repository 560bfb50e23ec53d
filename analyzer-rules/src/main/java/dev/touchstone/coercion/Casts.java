package dev.touchstone.coercion;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__CAST_WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__CAST_WITH_CONF_SUGGESTION;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__CAST_WITH_FUNC_SUGGESTION;
import static dev.touchstone.type.AtomicType.BOOLEAN;
import static dev.touchstone.type.AtomicType.TIMESTAMP;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.Castability;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.SpatialType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.VariantType;
import java.util.function.BiPredicate;

/** Checks the casts that a query writes. */
public final class Casts {
  private Casts() {}

  /** A cast that the query wrote, checked. */
  public static Cast explicit(
      Expression value, DataType target, Cast.Mode mode, Settings settings, Origin origin) {
    Cast.requireEnabled(target, settings);
    DataType from = value.dataType();
    DataType to = target.withoutCharTypes();
    if (!canCast(from, to, mode)
        || (mixesTimeAndTimestamp(from, to) && !settings.has(Capability.TIMES_OF_TIMESTAMPS))) {
      throw refused(
          Cast.of(value, to, mode, Cast.Author.QUERY, settings, origin), from, to, mode, origin);
    }
    return Cast.of(
        value,
        mode == Cast.Mode.TRY ? to.asNullable() : to,
        mode,
        Cast.Author.QUERY,
        settings,
        origin);
  }

  static FaultException refused(
      Object cast, DataType from, DataType to, Cast.Mode mode, Origin origin) {
    return refusal(cast, from, to, mode, origin).raise();
  }

  /** Spark's sub-condition, which says what it would suggest instead. */
  private static Fault refusal(
      Object cast, DataType from, DataType to, Cast.Mode mode, Origin origin) {
    boolean numberAndDate = (from.isNumeric() && to.isDate()) || (from.isDate() && to.isNumeric());
    if (numberAndDate && mode != Cast.Mode.LEGACY) {
      Quote function = Quote.id(to.isDate() ? "DATE_FROM_UNIX_DATE" : "UNIX_DATE");
      return Fault.check(
          DATATYPE_MISMATCH__CAST_WITH_FUNC_SUGGESTION, origin, cast, from, to, function);
    }
    if (mode != Cast.Mode.ANSI || !canCast(from, to, Cast.Mode.LEGACY)) {
      return Fault.check(DATATYPE_MISMATCH__CAST_WITHOUT_SUGGESTION, origin, cast, from, to);
    }
    return from.isComplex()
        ? Fault.check(
            DATATYPE_MISMATCH__CAST_WITH_FUNC_SUGGESTION,
            origin,
            cast,
            from,
            to,
            Quote.id("try_cast"))
        : Fault.check(DATATYPE_MISMATCH__CAST_WITH_CONF_SUGGESTION, origin, cast, from, to);
  }

  /** Whether a query may write the cast. */
  public static boolean canCast(DataType from, DataType to, Cast.Mode mode) {
    if (from.equals(to) || from.isVoid()) {
      return true;
    }
    if (from instanceof SpatialType || to instanceof SpatialType) {
      return from instanceof SpatialType spatial && spatial.castsTo(to);
    }
    if (from.isVariant() || to.isVariant()) {
      return from.isVariant() ? VariantType.gives(to) : VariantType.takes(from, false);
    }
    if (to.isString()) {
      return true;
    }
    if (from.isComplex() || to.isComplex()) {
      BiPredicate<DataType, DataType> addsNulls =
          mode != Cast.Mode.ANSI ? Castability::forcesNullable : (a, b) -> false;
      return Castability.partsConvert(from, to, (a, b) -> canCast(a, b, mode), addsNulls);
    }
    return castsInAnyMode(from, to) || (mode == Cast.Mode.LEGACY && castsInLegacyMode(from, to));
  }

  private static boolean castsInAnyMode(DataType from, DataType to) {
    if (from.isString()) {
      return !to.isVoid();
    }
    return (isNumericOr(BOOLEAN, from) && isNumericOr(BOOLEAN, to))
        || (isNumericOr(TIMESTAMP, from) && isNumericOr(TIMESTAMP, to))
        || (from.isDateTime() && to.isDateTime())
        || mixesTimeAndTimestamp(from, to)
        || (from instanceof TimeType && to instanceof TimeType)
        || ((from instanceof IntervalType || from instanceof TimeType) && isExact(to))
        || (isExact(from) && to instanceof IntervalType)
        || (from instanceof IntervalType && Castability.canUpCast(from, to));
  }

  private static boolean mixesTimeAndTimestamp(DataType from, DataType to) {
    return (from instanceof TimeType && to.isTimestamp())
        || (from.isTimestamp() && to instanceof TimeType);
  }

  private static boolean castsInLegacyMode(DataType from, DataType to) {
    return (from.isIntegral() && to.isBinary())
        || (from.isDate() && isNumericOr(BOOLEAN, to))
        || (from == TIMESTAMP && to.isBoolean())
        || (from.isBoolean() && to == TIMESTAMP);
  }

  private static boolean isNumericOr(DataType other, DataType type) {
    return type == other || type.isNumeric();
  }

  private static boolean isExact(DataType type) {
    return type.isIntegral() || type instanceof DecimalType;
  }
}
