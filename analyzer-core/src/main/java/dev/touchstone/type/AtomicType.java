package dev.touchstone.type;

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
}
