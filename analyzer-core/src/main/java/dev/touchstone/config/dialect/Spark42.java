package dev.touchstone.config.dialect;

import dev.touchstone.config.SqlConf;
import dev.touchstone.version.SparkVersion;

/** How Spark 4.2 differs from 4.3. */
final class Spark42 {
  static final Dialect DIALECT =
      Dialect.LATEST
          .precededBy(SparkVersion.V4_2)
          .lacks(Capability.CONDITION_OF_REPLACE_WHERE)
          .lacks(Capability.REBALANCE_BY_SIZE)
          .lacks(Capability.BIN_BY)
          .lacks(SqlConf.BIN_BY, false)
          .lacks(Capability.MASK_BY_CODE_POINT)
          .lacks(Capability.EMPTY_MOMENTS_SKIPPED)
          .lacks(Capability.PERCENTILES_FROM_BELOW)
          .lacks(Capability.NULL_CORRELATION_OF_CONSTANTS)
          .lacks(Capability.EPOCH_OVERFLOW_CONDITION)
          .lacks(Capability.CHECKED_ROUNDING)
          .lacks(SqlConf.ASOF_JOINS, false)
          .lacks(Capability.ASOF_JOINS)
          .lacks(Capability.TIMES_OF_TIMESTAMPS)
          .lacks(Capability.UNNEST)
          .lacks(Capability.RANDSTR_LENGTH_CHECK)
          .lacks(Capability.TIMESTAMP_PRECISIONS)
          .lacks(Capability.VERSION_SUFFIX, Capability.COLUMN_COMMENTS, Capability.SHOW_AS_JSON)
          .lacks(Capability.NANOSECOND_TIMES)
          .lacks(Capability.VECTORS_AS_DOUBLES);

  private Spark42() {}
}
