package dev.touchstone.type;

import java.util.Locale;

/** The types that have no parameters. */
public enum AtomicType implements DataType {
  NULL("void"),
  BOOLEAN("boolean"),
  BYTE("tinyint"),
  SHORT("smallint"),
  INT("int"),
  LONG("bigint"),
  FLOAT("float"),
  DOUBLE("double"),
  STRING("string"),
  BINARY("binary"),
  DATE("date"),
  TIMESTAMP("timestamp"),
  TIMESTAMP_NTZ("timestamp_ntz"),
  CALENDAR_INTERVAL("interval");

  private final String catalogString;

  AtomicType(String catalogString) {
    this.catalogString = catalogString;
  }

  @Override
  public String catalogString() {
    return catalogString;
  }

  @Override
  public String className() {
    return switch (this) {
      case INT -> "IntegerType";
      case TIMESTAMP_NTZ -> "TimestampNTZType";
      case CALENDAR_INTERVAL -> "CalendarIntervalType";
      default -> name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT) + "Type";
    };
  }

  @Override
  public boolean isVoid() {
    return this == NULL;
  }

  @Override
  public boolean isBoolean() {
    return this == BOOLEAN;
  }

  @Override
  public boolean isString() {
    return this == STRING;
  }

  @Override
  public DataType withDefaultCollation(Collation collation) {
    return isString() && !collation.isBinary() ? StringType.of(collation) : this;
  }

  @Override
  public boolean isCollated() {
    return false;
  }

  @Override
  public boolean isBinary() {
    return this == BINARY;
  }

  @Override
  public boolean isIntegral() {
    return this == INT || this == LONG || this == SHORT || this == BYTE;
  }

  @Override
  public boolean isFloatingPoint() {
    return this == DOUBLE || this == FLOAT;
  }

  @Override
  public boolean isDate() {
    return this == DATE;
  }

  @Override
  public boolean isTimestamp() {
    return this == TIMESTAMP || this == TIMESTAMP_NTZ;
  }

  @Override
  public boolean isCalendarInterval() {
    return this == CALENDAR_INTERVAL;
  }

  @Override
  public boolean isOrderable() {
    return this != CALENDAR_INTERVAL;
  }
}
