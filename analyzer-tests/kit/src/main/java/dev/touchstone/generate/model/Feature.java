package dev.touchstone.generate.model;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a {@link Profile} may allow beyond the core that most SQL engines share. */
public enum Feature {
  /** WITH, in every position. */
  CTES,
  RECURSION,
  VIEWS,
  SET_OPERATIONS,
  /** Scalar, IN and EXISTS subqueries. */
  SUBQUERIES,
  AGGREGATES,
  WINDOWS,
  /** Unqualified columns; aliases and CTEs that shadow other names; names in mixed case. */
  COLLIDING_NAMES,
  /** {@code default.t}, which needs the tables to be in that database. */
  QUALIFIED_TABLES,
  /** An aggregate of the enclosing query, in a subquery of HAVING. */
  OUTER_AGGREGATES,
  /** USING and NATURAL. */
  USING_JOINS,
  LATERAL_SUBQUERIES,
  LATERAL_ALIASES,
  /** GROUPING SETS, ROLLUP and CUBE. */
  GROUPING_SETS,
  /** PIVOT and UNPIVOT. */
  PIVOTS,
  /** Generators, LATERAL VIEW and table functions. */
  GENERATORS,
  /** Decimals, doubles, dates and Boolean columns, and operands of different types. */
  MIXED_TYPES,
  /** Arrays, structs, maps and lambdas. */
  NESTED_TYPES,
  /** Functions whose name or meaning is Spark's own. */
  SPARK_FUNCTIONS,
  /** Columns of every other type that can be sorted, with their edge values. */
  ALL_TYPES,
  /**
   * Calls of any function of the table: anywhere if they cannot fail, and otherwise over a table of
   * edge values.
   */
  ANY_FUNCTION,
  /** Semi joins, GROUP BY ALL, QUALIFY, hints, inline tables, {@code * EXCEPT} and the like. */
  SPARK_SYNTAX,
  /** {@code FROM t |> WHERE …}. */
  PIPES,
  /** STREAM and WATERMARK, where they leave a query a batch. */
  STREAM_SYNTAX,
  /** UNNEST and JSON_TABLE in FROM. */
  UNNEST,
  /** Scalar and table functions that the set-up defines in SQL. */
  SQL_FUNCTIONS,
  /** Variables that the set-up declares. */
  VARIABLES,
  /** {@code IDENTIFIER(…)} for a table or a column. */
  IDENTIFIERS,
  /** A query inside EXECUTE IMMEDIATE, with parameter markers. */
  EXECUTE_IMMEDIATE,
  /** A query at the end of {@code BEGIN … END}, after branches and loops over local variables. */
  SCRIPTS,
  /** The forms of INSERT in the set-up; among the mistakes, UPDATE, DELETE and MERGE. */
  WRITES,
  /** Scripts in the other ANSI mode, and in other time zones. */
  MODES,
  /** One {@link Mistake} in a few queries of a hundred. */
  MISTAKES;

  /** The feature with this name, in any case. */
  public static Optional<Feature> named(String name) {
    return Stream.of(values()).filter(feature -> feature.name().equalsIgnoreCase(name)).findFirst();
  }

  /** Whether a Spark has it, with its own settings. */
  boolean isIn(Settings spark) {
    return switch (this) {
      case RECURSION -> spark.has(Capability.RECURSIVE_CTES);
      case PIPES -> spark.has(Capability.PIPE_SYNTAX);
      case UNNEST -> spark.has(Capability.UNNEST);
      case STREAM_SYNTAX -> spark.has(Capability.STREAMS);
      case SQL_FUNCTIONS -> spark.has(Capability.SQL_FUNCTIONS);
      case VARIABLES, EXECUTE_IMMEDIATE -> spark.has(Capability.SESSION_VARIABLES);
      case SCRIPTS -> spark.has(Capability.SQL_SCRIPTS) && spark.get(SqlConf.SCRIPTING);
      default -> true;
    };
  }

  /** The features that appear in this one's forms, so that it cannot do without them. */
  Set<Feature> needs() {
    return switch (this) {
      case RECURSION -> Set.of(CTES, SET_OPERATIONS);
      case SUBQUERIES, GROUPING_SETS, PIVOTS -> Set.of(AGGREGATES);
      case OUTER_AGGREGATES -> Set.of(SUBQUERIES, AGGREGATES);
      case GENERATORS, UNNEST -> Set.of(NESTED_TYPES);
      case ALL_TYPES -> Set.of(MIXED_TYPES, NESTED_TYPES);
      case ANY_FUNCTION -> Set.of(SPARK_FUNCTIONS, MIXED_TYPES, NESTED_TYPES);
      default -> Set.of();
    };
  }
}
