package dev.touchstone.version;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;

/** A feature release of Spark, oldest first. It stands for all its patch releases. */
public enum SparkVersion {
  V3_5,
  V4_0,
  V4_1,
  V4_2,
  V4_3;

  public static final SparkVersion LATEST = V4_3;

  /**
   * The release that a number such as {@code 3.5}, {@code 3.5.1} or {@code 4.3.0-SNAPSHOT} belongs
   * to.
   *
   * @throws IllegalArgumentException if there is none; the message lists those that there are
   */
  public static SparkVersion of(String number) {
    for (SparkVersion version : values()) {
      if (number.startsWith(version.toString())
          && number.substring(version.toString().length()).matches("(\\.\\d+([-.+].*)?)?")) {
        return version;
      }
    }
    String known = Arrays.stream(values()).map(SparkVersion::toString).collect(joining(", "));
    throw new IllegalArgumentException(
        "Spark " + number + " is not a version that Touchstone knows. It knows " + known + ".");
  }

  /** The number, such as {@code 3.5}. */
  @Override
  public String toString() {
    return name().substring(1).replace('_', '.');
  }
}
