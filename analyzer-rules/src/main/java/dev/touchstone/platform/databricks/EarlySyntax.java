package dev.touchstone.platform.databricks;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.config.dialect.Platform;
import java.util.Set;

/** The syntax that Databricks had before Spark. It counts only where the platform is named. */
public enum EarlySyntax implements Platform {
  INSTANCE;

  @Override
  public Set<Capability> anticipates() {
    return Set.of(
        Capability.DOUBLE_COLON_CASTS,
        Capability.QUALIFY,
        Capability.QUALIFY_SEES_OUTSIDE,
        Capability.STAR_EXCEPT,
        Capability.TIMEDIFF,
        Capability.VARIANT_PATHS);
  }
}
