package dev.touchstone.cli.common;

import dev.touchstone.version.SparkVersion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The version of Spark that a command speaks. */
public final class VersionOption {
  @Option(
      names = "--spark",
      paramLabel = "VERSION",
      converter = Reader.class,
      description = "The Spark to answer as: 3.5, 4.0, 4.1, 4.2 or 4.3 (default).")
  private @Nullable SparkVersion version;

  public SparkVersion version() {
    return version == null ? SparkVersion.LATEST : version;
  }

  /** Takes a patch release too, and lists the versions if it knows none such. */
  public static final class Reader implements ITypeConverter<SparkVersion> {
    @Override
    public SparkVersion convert(String number) {
      try {
        return SparkVersion.of(number);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }

  /** Null if the option is not given. */
  public @Nullable SparkVersion given() {
    return version;
  }
}
