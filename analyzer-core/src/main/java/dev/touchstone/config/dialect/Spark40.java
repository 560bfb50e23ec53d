package dev.touchstone.config.dialect;

import dev.touchstone.config.SqlConf;
import dev.touchstone.version.SparkVersion;

/** How Spark 4.0 differs from 4.1. */
final class Spark40 {
  static final Dialect DIALECT =
      Spark41.DIALECT
          .precededBy(SparkVersion.V4_0)
          .lacks(Capability.COLUMNS_FIRST_IN_SUBSCRIPTS)
          .lacks(Capability.CONSTRAINTS)
          .lacks(SqlConf.CONSECUTIVE_STRINGS, true)
          .lacks(Capability.NULL_AS_INTERVAL)
          .lacks(Capability.NULLABLE_ARRAY_SUBSCRIPTS)
          .defaults(SqlConf.SCRIPTING, false)
          .lacks(Capability.FUNCTION_DATA_ACCESS)
          .lacks(Capability.MARKERS_AS_TEXT)
          .lacks(Capability.DECLARE_SEVERAL_VARIABLES)
          .lacks(SqlConf.LEGACY_IDENTIFIER_CLAUSE, true)
          .lacks(Capability.CAST_INDEX_OF_GET)
          .lacks(Capability.ASSERTIONS_IN_SQL)
          .lacks(Capability.SPLIT_KEEPS_THE_REST)
          .lacks(Capability.FULL_RECURSIVE_CTES)
          .lacks(Capability.TIME_TYPE)
          .lacks(Capability.TIMESTAMP_WITHOUT_TIME_ZONE)
          .lacks(SqlConf.PRIORITIZE_ORDINALS_IN_SORT, false)
          .lacks(Capability.DATABASE_COLLATIONS, Capability.SPATIAL_TYPES, Capability.VARIANT_PATHS)
          .defaults(SqlConf.TRIM_COLLATIONS, false)
          .lacks(Capability.XML_VARIANTS);

  private Spark40() {}
}
