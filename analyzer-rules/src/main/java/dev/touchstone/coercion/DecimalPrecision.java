package dev.touchstone.coercion;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.type.DecimalType;

/** The precision and scale of what is computed from decimals. */
public final class DecimalPrecision {
  /** The digits after the point that a result keeps, however large it may be. */
  private static final int LEAST_SCALE = 6;

  private static final int MOST = DecimalType.MAX_PRECISION;

  private DecimalPrecision() {}

  /** The type that holds both. Past 38 digits, those after the point give way. */
  public static DecimalType wider(DecimalType a, DecimalType b, Settings settings) {
    int scale = Math.max(a.scale(), b.scale());
    int integral = Math.max(a.integralDigits(), b.integralDigits());
    if (integral + scale > MOST && !settings.get(SqlConf.RETAIN_FRACTION_DIGITS)) {
      return new DecimalType(MOST, MOST - integral);
    }
    return DecimalType.bounded(integral + scale, scale);
  }

  public static DecimalType sum(DecimalType a, DecimalType b, Settings settings) {
    return fit(
        Math.max(a.integralDigits(), b.integralDigits()) + 1,
        Math.max(a.scale(), b.scale()),
        settings);
  }

  public static DecimalType product(DecimalType a, DecimalType b, Settings settings) {
    return fit(a.integralDigits() + b.integralDigits() + 1, a.scale() + b.scale(), settings);
  }

  public static DecimalType quotient(DecimalType a, DecimalType b, Settings settings) {
    int integral = a.integralDigits() + b.scale();
    int scale = Math.max(LEAST_SCALE, a.scale() + b.precision() + 1);
    if (allowsPrecisionLoss(settings)) {
      return fit(integral, scale, settings);
    }
    // Both sides of the point share the excess.
    int boundedScale = Math.min(MOST, scale);
    int excess = Math.min(MOST, integral) + boundedScale - MOST;
    return excess > 0
        ? new DecimalType(MOST, boundedScale - excess / 2 - 1)
        : DecimalType.bounded(integral + scale, scale);
  }

  public static DecimalType remainder(DecimalType a, DecimalType b, Settings settings) {
    return fit(
        Math.min(a.integralDigits(), b.integralDigits()), Math.max(a.scale(), b.scale()), settings);
  }

  private static DecimalType fit(int integral, int scale, Settings settings) {
    if (integral + scale <= MOST || !allowsPrecisionLoss(settings)) {
      return DecimalType.bounded(integral + scale, scale);
    }
    return new DecimalType(MOST, Math.max(MOST - integral, Math.min(scale, LEAST_SCALE)));
  }

  private static boolean allowsPrecisionLoss(Settings settings) {
    return settings.get(SqlConf.ALLOW_PRECISION_LOSS);
  }
}
