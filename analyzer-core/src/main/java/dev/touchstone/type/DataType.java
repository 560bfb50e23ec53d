package dev.touchstone.type;

import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A type of Spark SQL. It answers the questions that rules have about it. The defaults are those of
 * a simple type that belongs to no family.
 */
public interface DataType extends AbstractDataType {
  /** The type as a schema and a plan spell it: {@code array<bigint>}. */
  String catalogString();

  /** The type as SQL and a column's name spell it: {@code ARRAY<BIGINT>}. */
  default String sql() {
    return catalogString().toUpperCase(Locale.ROOT);
  }

  /** This type with every element, value and field allowed to be NULL. */
  default DataType asNullable() {
    return this;
  }

  /** The type as Spark's class prints itself: {@code ArrayType(LongType,true)}. */
  default String className() {
    return getClass().getSimpleName();
  }

  /** Whether it is the type of an untyped NULL. */
  default boolean isVoid() {
    return false;
  }

  default boolean isBoolean() {
    return false;
  }

  /** Whether it is a string, of any collation. */
  default boolean isString() {
    return false;
  }

  /** The collation of a string. Other values are compared as they are. */
  default Collation collation() {
    return Collation.BINARY;
  }

  /** Whether it is or holds a string that is not compared byte by byte. */
  default boolean isCollated() {
    return !collation().isBinary();
  }

  /** The type with this collation for each string in it that was given none. */
  default DataType withDefaultCollation(Collation collation) {
    return isComplex() ? mapLeaves(leaf -> leaf.withDefaultCollation(collation)) : this;
  }

  /** The type as if no string in it had been given a collation. */
  default DataType withoutCollations() {
    return mapLeaves(
        leaf ->
            leaf instanceof CharType chars
                ? new CharType(chars.length(), chars.varying())
                : leaf.isString() ? AtomicType.STRING : leaf);
  }

  /**
   * Whether the types are equal, but that one may name the collation which the other has by
   * default.
   */
  default boolean is(DataType other) {
    return equals(other)
        || (Shapes.same(this, other) && withoutCollations().equals(other.withoutCollations()));
  }

  default boolean isBinary() {
    return false;
  }

  default boolean isIntegral() {
    return false;
  }

  default boolean isFloatingPoint() {
    return false;
  }

  /** Whether it is a decimal or a floating-point number. */
  default boolean isFractional() {
    return isFloatingPoint();
  }

  default boolean isNumeric() {
    return isIntegral() || isFractional();
  }

  default boolean isDate() {
    return false;
  }

  /** Whether it is a timestamp, with or without a time zone. */
  default boolean isTimestamp() {
    return false;
  }

  /** Whether it is DATE or one of the timestamps. */
  default boolean isDateTime() {
    return isDate() || isTimestamp();
  }

  default boolean isYearMonth() {
    return false;
  }

  default boolean isDayTime() {
    return false;
  }

  default boolean isCalendarInterval() {
    return false;
  }

  /** Whether it is any of the three kinds of interval. */
  default boolean isInterval() {
    return isYearMonth() || isDayTime() || isCalendarInterval();
  }

  default boolean isVariant() {
    return false;
  }

  /** Whether it is made of other types. */
  default boolean isComplex() {
    return false;
  }

  /** Spark's atomic types, which leave out VOID and the calendar interval. */
  default boolean isAtomic() {
    return !isComplex() && !isVoid() && !isCalendarInterval();
  }

  /** Whether values can be sorted and compared. */
  default boolean isOrderable() {
    return true;
  }

  default boolean holdsMap() {
    return contains(MapType.class::isInstance);
  }

  /** Whether the type, or one nested in it, passes the test. */
  default boolean contains(Predicate<DataType> test) {
    return test.test(this);
  }

  /** The type with each part that is not complex changed. */
  default DataType mapLeaves(UnaryOperator<DataType> change) {
    return change.apply(this);
  }

  /** The type with STRING for each CHAR and VARCHAR in it. */
  default DataType withoutCharTypes() {
    return mapLeaves(leaf -> leaf instanceof CharType chars ? chars.string() : leaf);
  }

  /** A string without a collation takes one of any. */
  @Override
  default boolean accepts(DataType type) {
    return Shapes.same(
        this,
        type.isCollated() && !isCollated() ? type.withoutCollations() : type,
        String::equalsIgnoreCase);
  }

  @Override
  default DataType defaultType() {
    return this;
  }

  @Override
  default String simpleString() {
    return sql();
  }
}
