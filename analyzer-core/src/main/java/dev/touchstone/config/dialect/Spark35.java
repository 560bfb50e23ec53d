package dev.touchstone.config.dialect;

import dev.touchstone.config.SqlConf;
import dev.touchstone.version.SparkVersion;

/** How Spark 3.5 differs from 4.0. */
final class Spark35 {
  static final Dialect DIALECT =
      Spark40.DIALECT
          .precededBy(SparkVersion.V3_5)
          .lacks(Capability.PIPE_SYNTAX)
          .defaults(SqlConf.ANSI_ENABLED, false)
          .defaults(SqlConf.CREATE_HIVE_TABLE_BY_DEFAULT, true)
          .defaults(SqlConf.CTE_PRECEDENCE_POLICY, SqlConf.LegacyPolicy.EXCEPTION)
          .defaults(SqlConf.NULL_IN_EMPTY_LIST, true)
          .lacks(SqlConf.BANG_EQUALS_NOT, true)
          .lacks(SqlConf.RETAIN_FRACTION_DIGITS, true)
          .lacks(SqlConf.RAISE_ERROR_WITHOUT_CLASS, true)
          .lacks(SqlConf.SCALAR_SUBQUERY_GROUPS_BY_ANY_PREDICATE, true)
          .lacks(SqlConf.SCALAR_SUBQUERY_SINGLE_JOIN, false);

  private Spark35() {}
}
