package dev.touchstone.type;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;

/**
 * A string with a collation of its own. One that was given none is {@link AtomicType#STRING}.
 *
 * @param isShown false where an older Spark does not show that UTF8_BINARY was asked for
 */
public record StringType(Collation collation, boolean isShown) implements DataType {
  public static StringType of(Collation collation) {
    return new StringType(collation, true);
  }

  /** The type that a query gets by naming the collation. */
  public static StringType named(Collation collation, Settings settings) {
    return new StringType(
        collation, !collation.isBinary() || settings.has(Capability.NAMED_BINARY_COLLATION));
  }

  @Override
  public String catalogString() {
    return isShown ? "string collate " + collation.name() : "string";
  }

  @Override
  public String className() {
    return collation.isBinary() ? "StringType" : "StringType(" + collation.name() + ")";
  }

  @Override
  public boolean isString() {
    return true;
  }
}
