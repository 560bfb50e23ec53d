package dev.touchstone.report;

/** The version of this build. */
public final class Version {
  private Version() {}

  /** As the jar's manifest gives it. Classes that run outside a jar have none. */
  public static String current() {
    String version = Version.class.getPackage().getImplementationVersion();
    return version == null ? "unreleased" : version;
  }
}
