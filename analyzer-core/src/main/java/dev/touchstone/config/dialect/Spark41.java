package dev.touchstone.config.dialect;

import dev.touchstone.config.SqlConf;
import dev.touchstone.version.SparkVersion;

/** How Spark 4.1 differs from 4.2. */
final class Spark41 {
  static final Dialect DIALECT =
      Spark42.DIALECT
          .precededBy(SparkVersion.V4_1)
          .lacks(Capability.TABLE_FUNCTIONS_FOLLOW_CALLER)
          .lacks(Capability.MISSING_DATABASE_OF_GENERATOR)
          .lacks(Capability.REPLACE_BY_MATCHING)
          .lacks(Capability.COMPUTED_CATALOGS)
          .lacks(Capability.NAMED_STREAMS)
          .lacks(Capability.LAMBDA_CHECK_OF_SQL_FUNCTIONS)
          .lacks(Capability.NATURAL_KEYS_IN_ANY_CASE)
          .lacks(Capability.ONE_ZERO_IN_COLLECTING)
          .lacks(Capability.WIDE_OVERLAY_POSITIONS)
          .lacks(Capability.ONE_FUNCTION_LOOKUP)
          .lacks(SqlConf.METADATA_THROUGH_SUBQUERIES, false)
          .lacks(Capability.SQL_PATH)
          .lacks(Capability.SHOW_COLLATIONS)
          .lacks(Capability.PROCEDURE_SEARCH)
          .lacks(Capability.TIMES_IN_ALL_FORMATS)
          .lacks(Capability.ALIAS_OF_INSERTED_QUERY)
          .lacks(Capability.STREAMS_OF_FUNCTIONS)
          .lacks(Capability.NEAREST_JOINS)
          .lacks(Capability.FIELDS_OF_NULL)
          .lacks(Capability.INSERT_SCHEMA_EVOLUTION)
          .lacks(Capability.CURSORS)
          .lacks(Capability.ALIASED_PIVOTS)
          .lacks(Capability.DROP_TABLE_OF_VIEWS)
          .lacks(Capability.FILTERED_WINDOWS)
          .lacks(Capability.KEYS_OF_GROUPING_SETS_IN_REACH)
          .lacks(Capability.NULL_TREATMENT_IN_COLLECTING)
          .lacks(Capability.SAMPLING_METHODS)
          .lacks(Capability.SESSION_NAMESPACE)
          .lacks(Capability.BUILTIN_NAMESPACE)
          .lacks(Capability.CASELESS_CTE_NAMES)
          .lacks(Capability.GRAND_TOTAL_OF_NOTHING)
          .lacks(Capability.QUALIFY)
          .lacks(Capability.TIMESTAMP_WITH_LOCAL_TIME_ZONE)
          .lacks(SqlConf.SINGLE_BAR_PIPES, false)
          .lacks(Capability.PIPE_SELECT_AGGREGATES)
          .lacks(
              Capability.COLLATED_CHARS,
              Capability.COLLATIONS_OF_ICU_78,
              Capability.NAMED_BINARY_COLLATION)
          .defaults(SqlConf.GEOSPATIAL_ENABLED, false)
          .lacks(Capability.ALL_REFERENCE_SYSTEMS)
          .lacks(Capability.COLLATIONS_THROUGH_SHORTHANDS);

  private Spark41() {}
}
