package dev.touchstone.type;

/**
 * The rule by which strings are equal and ordered.
 *
 * @param base UTF8_BINARY, UTF8_LCASE, UNICODE, or a locale such as {@code sr_Latn_SRB}
 * @param trims spaces at the end do not count
 */
public record Collation(String base, boolean ignoresCase, boolean ignoresAccents, boolean trims) {
  public static final Collation BINARY = new Collation("UTF8_BINARY", false, false, false);
  public static final Collation LOWER_CASE = new Collation("UTF8_LCASE", false, false, false);

  /** What two collations of equal precedence give. Such strings cannot be compared or stored. */
  public static final Collation INDETERMINATE = new Collation("null", false, false, false);

  /** The name in the one spelling that types show. */
  public String name() {
    return base
        + (ignoresCase ? "_CI" : "")
        + (ignoresAccents ? "_AI" : "")
        + (trims ? "_RTRIM" : "");
  }

  /** Whether strings are compared as they are, byte by byte. */
  public boolean isBinary() {
    return isBytewise() && !trims;
  }

  /** Whether it is UTF8_BINARY, trimming or not. */
  public boolean isBytewise() {
    return base.equals(BINARY.base);
  }

  /** Whether it is UTF8_LCASE, trimming or not. */
  public boolean isLowerCase() {
    return base.equals(LOWER_CASE.base);
  }

  public boolean isIndeterminate() {
    return equals(INDETERMINATE);
  }

  public Collation withTrimming(boolean isTrimming) {
    return new Collation(base, ignoresCase, ignoresAccents, isTrimming);
  }
}
