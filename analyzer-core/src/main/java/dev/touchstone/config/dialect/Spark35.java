package dev.touchstone.config.dialect;

import dev.touchstone.config.SqlConf;
import dev.touchstone.version.SparkVersion;

/** How Spark 3.5 differs from 4.0. */
final class Spark35 {
  static final Dialect DIALECT =
      Spark40.DIALECT
          .precededBy(SparkVersion.V3_5)
          .lacks(Capability.ROUNDED_NEGATION)
          .lacks(SqlConf.PIPES, true)
          .lacks(Capability.DESCRIBE_AS_JSON)
          .lacks(Capability.PROCEDURES)
          .lacks(Capability.TABLE_OPTIONS)
          .lacks(Capability.NAMES_BEFORE_GROUPING_CALLS)
          .lacks(Capability.CLUSTERED_TABLES)
          .lacks(Capability.IDENTITY_COLUMNS)
          .lacks(Capability.MERGE_SCHEMA_EVOLUTION)
          .lacks(Capability.UNSET_DATABASE_PROPERTIES)
          .lacks(Capability.XML_SOURCE)
          .lacks(Capability.SQL_SCRIPTS)
          .lacks(SqlConf.VIEW_SCHEMA_MODES, false)
          .lacks(SqlConf.VIEW_SCHEMA_COMPENSATION, false)
          .lacks(Capability.COMPARING_STRUCTS_BY_POSITION)
          .lacks(Capability.CHECKED_TIMESTAMP_CASTS)
          .lacks(Capability.CHARSET_CHECKS)
          .lacks(Capability.PARTITION_KEY_CHECK)
          .lacks(Capability.ONE_ZERO_IN_SETS)
          .lacks(Capability.SQL_FUNCTIONS)
          .lacks(Capability.SESSION_VARIABLES)
          .lacks(Capability.ESCAPE_IN_NAMES)
          .lacks(Capability.TO_CHAR_OF_ANY_TYPE)
          .lacks(Capability.RECURSIVE_CTES)
          .lacks(Capability.ANY_ORDERED_AGGREGATE)
          .lacks(Capability.BETWEEN_FUNCTION)
          .lacks(Capability.CORRELATED_JOIN_CONDITIONS)
          .lacks(Capability.CORRELATION_UNDER_LIMITS)
          .lacks(SqlConf.EXISTS_COUNT_BUG, true)
          .lacks(Capability.DOUBLE_COLON_CASTS)
          .lacks(Capability.GROUPING_BY_CONSTANT_COLUMNS)
          .lacks(Capability.GROUPING_BY_MAPS)
          .lacks(Capability.LAMBDA_SUBQUERY_CHECK)
          .lacks(Capability.LOCAL_AGGREGATES_IN_HAVING)
          .lacks(Capability.ORDER_BY_THROUGH_HAVING)
          .lacks(Capability.SHIFT_OPERATORS)
          .lacks(Capability.STAR_EXCEPT)
          .lacks(Capability.STARS_IN_FILTERS)
          .lacks(Capability.TIMEDIFF)
          .lacks(Capability.PIPE_SYNTAX)
          .defaults(SqlConf.ANSI_ENABLED, false)
          .defaults(SqlConf.CREATE_HIVE_TABLE_BY_DEFAULT, true)
          .defaults(SqlConf.CTE_PRECEDENCE_POLICY, SqlConf.LegacyPolicy.EXCEPTION)
          .defaults(SqlConf.TIME_PARSER_POLICY, SqlConf.LegacyPolicy.EXCEPTION)
          .lacks(SqlConf.JSON_EXACT_STRINGS, false)
          .lacks(SqlConf.ICU_CASE_MAPPINGS, false)
          .lacks(SqlConf.BINARY_OUTPUT_STYLE, "HEX_DISCRETE")
          .lacks(SqlConf.LEGACY_CODING_ERRORS, true)
          .lacks(SqlConf.JAVA_CHARSETS, true)
          .defaults(SqlConf.NULL_IN_EMPTY_LIST, true)
          .lacks(SqlConf.BANG_EQUALS_NOT, true)
          .lacks(SqlConf.RETAIN_FRACTION_DIGITS, true)
          .lacks(SqlConf.RAISE_ERROR_WITHOUT_CLASS, false)
          .lacks(SqlConf.SCALAR_SUBQUERY_GROUPS_BY_ANY_PREDICATE, true)
          .lacks(SqlConf.SCALAR_SUBQUERY_SINGLE_JOIN, false)
          .lacks(Capability.COLLATIONS, Capability.VARIANT_TYPE);

  private Spark35() {}
}
