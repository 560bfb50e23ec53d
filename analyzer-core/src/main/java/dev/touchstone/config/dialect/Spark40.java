package dev.touchstone.config.dialect;

import dev.touchstone.config.SqlConf;
import dev.touchstone.version.SparkVersion;

/** How Spark 4.0 differs from 4.1. */
final class Spark40 {
  static final Dialect DIALECT =
      Spark41.DIALECT
          .precededBy(SparkVersion.V4_0)
          .lacks(Capability.VARIABLES_IN_NAMES_OF_VIEWS)
          .lacks(Capability.VOID_IN_PARQUET)
          .lacks(Capability.OPTIONS_ARE_NO_COLUMNS)
          .lacks(Capability.STREAMS)
          .lacks(Capability.CONDITION_OF_WALL_CLOCK_PATTERNS)
          .lacks(Capability.CONDITION_OF_UPDATES)
          .lacks(Capability.EXACT_TIMESTAMP_DECIMALS)
          .lacks(Capability.LITERAL_IDENTIFIERS)
          .lacks(Capability.PIPELINE_DATASETS)
          .lacks(Capability.PROCEDURE_INSPECTIONS)
          .lacks(SqlConf.TIME_TYPE, false)
          .defaults(SqlConf.SCRIPTING, false)
          .defaults(SqlConf.TRIM_COLLATIONS, false)
          .lacks(SqlConf.CONSECUTIVE_STRINGS, true)
          .lacks(SqlConf.LEGACY_IDENTIFIER_CLAUSE, true)
          .lacks(SqlConf.PRIORITIZE_ORDINALS_IN_SORT, false)
          .lacks(
              Capability.ASSERTIONS_IN_SQL,
              Capability.CAST_INDEX_OF_GET,
              Capability.COLUMNS_FIRST_IN_SUBSCRIPTS,
              Capability.CONSTRAINTS,
              Capability.DATABASE_COLLATIONS,
              Capability.DECLARE_SEVERAL_VARIABLES,
              Capability.FULL_RECURSIVE_CTES,
              Capability.FUNCTION_DATA_ACCESS,
              Capability.MARKERS_AS_TEXT,
              Capability.NULLABLE_ARRAY_SUBSCRIPTS,
              Capability.NULL_AS_INTERVAL,
              Capability.SPATIAL_TYPES,
              Capability.SPLIT_KEEPS_THE_REST,
              Capability.TIMESTAMP_WITHOUT_TIME_ZONE,
              Capability.TIME_TYPE,
              Capability.VARIANT_PATHS,
              Capability.XML_VARIANTS);

  private Spark40() {}
}
