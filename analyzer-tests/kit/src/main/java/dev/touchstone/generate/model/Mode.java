package dev.touchstone.generate.model;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The settings under which values are computed. */
public enum Mode {
  ANSI(true, "UTC"),
  LEGACY(false, "UTC"),
  /** A zone with summer time, and a local mean time before 1883. */
  LOS_ANGELES(false, "America/Los_Angeles"),
  /** A zone that is no whole number of hours from UTC. */
  KATHMANDU(false, "Asia/Kathmandu");

  private final boolean isAnsi;
  private final String zone;

  Mode(boolean isAnsi, String zone) {
    this.isAnsi = isAnsi;
    this.zone = zone;
  }

  /** The mode that a version of Spark starts in. */
  public static Mode defaultOf(SparkVersion version) {
    return Settings.of(Dialect.of(version)).ansi() ? ANSI : LEGACY;
  }

  /** The commands that lead here from another mode. */
  public List<String> commandsAfter(Mode other) {
    List<String> commands = new ArrayList<>();
    if (isAnsi != other.isAnsi) {
      commands.add("SET " + SqlConf.ANSI_ENABLED.key() + "=" + isAnsi);
    }
    if (!zone.equals(other.zone)) {
      commands.add("SET " + SqlConf.TIME_ZONE.key() + "=" + zone);
    }
    return commands;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
