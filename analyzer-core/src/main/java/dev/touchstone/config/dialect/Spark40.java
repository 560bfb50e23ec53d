package dev.touchstone.config.dialect;

import dev.touchstone.config.SqlConf;
import dev.touchstone.version.SparkVersion;

/** How Spark 4.0 differs from 4.1. */
final class Spark40 {
  static final Dialect DIALECT =
      Spark41.DIALECT
          .precededBy(SparkVersion.V4_0)
          .lacks(Capability.RECURSIVE_CTES)
          .lacks(SqlConf.PRIORITIZE_ORDINALS_IN_SORT, false);

  private Spark40() {}
}
