package dev.touchstone.cli.kit;

import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.generate.model.Profile;
import dev.touchstone.version.SparkVersion;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What generated queries may use. */
final class ProfileOptions {
  @Option(names = "--portable", description = "Only SQL that DuckDB and SQLite read as Spark does.")
  private boolean portable;

  @Mixin private final AimOptions aiming = new AimOptions();

  Profile profile(SparkVersion version, Subcommand command) {
    return (portable ? Profile.PORTABLE : Profile.SPARK)
        .on(version)
        .aimedAt(aiming.aim(version, command));
  }
}
