package dev.touchstone.type;

/** A value that carries its own type: a scalar, an array or an object, as in JSON. */
public enum VariantType implements DataType {
  VARIANT;

  @Override
  public String catalogString() {
    return "variant";
  }

  @Override
  public boolean isVariant() {
    return true;
  }

  @Override
  public boolean isOrderable() {
    return false;
  }

  /** Whether a variant can be cast to the type. */
  public static boolean gives(DataType type) {
    return !type.contains(part -> !isKind(part));
  }

  /**
   * Whether a value of the type can become a variant. A cast takes no struct and no map, as an
   * object keeps no order.
   */
  public static boolean takes(DataType type, boolean objectsToo) {
    return !type.contains(
        part ->
            !isKind(part)
                || (!objectsToo && (part instanceof StructType || part instanceof MapType)));
  }

  private static boolean isKind(DataType type) {
    return type instanceof MapType map
        ? map.key().isString()
        : type.isComplex()
            || type.isVariant()
            || type.isNumeric()
            || type.isString()
            || type.isBinary()
            || type.isBoolean()
            || type.isDateTime()
            || type instanceof TimeType;
  }
}
