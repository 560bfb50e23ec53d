package dev.touchstone.config.dialect;

/**
 * Something that Spark has not always done, and that no setting stands for. The latest version has
 * all but those that only a platform has. They are in alphabetical order.
 */
public enum Capability {
  /** An alias after PIVOT or UNPIVOT. */
  ALIASED_PIVOTS,
  /** The query of an INSERT may have an alias, if it stands in parentheses. */
  ALIAS_OF_INSERTED_QUERY,
  /** Spatial reference systems besides 0, 3857 and 4326. */
  ALL_REFERENCE_SYSTEMS,
  /** WITHIN GROUP after any call, and not only in the two percentiles. */
  ANY_ORDERED_AGGREGATE,
  /** The syntax of ASOF JOIN. */
  ASOF_JOINS,
  /** {@code assert_true} words its condition as SQL, and not as a plan does. */
  ASSERTIONS_IN_SQL,
  /** BETWEEN as one call, and not as two comparisons. */
  BETWEEN_FUNCTION,
  /** {@code to_csv} writes the bytes of a binary, and not its address. */
  BINARIES_IN_CSV,
  /** CSV stores binaries. */
  BINARY_IN_CSV,
  /** BIN BY in FROM. */
  BIN_BY,
  /** {@code builtin.f()} and {@code system.builtin.f()}. */
  BUILTIN_NAMESPACE,
  /** Two CTEs whose names differ in case alone are rejected. */
  CASELESS_CTE_NAMES,
  /** What follows WHEN true cannot make a CASE nullable. */
  CASE_ENDS_AT_TRUE,
  /** {@code get} casts an index that is no integer. */
  CAST_INDEX_OF_GET,
  /** {@code encode} and {@code decode} know few charsets, and reject what these lack. */
  CHARSET_CHECKS,
  /** A CHAR or VARCHAR column takes a string as its default, and suits a table of text. */
  CHAR_COUNTS_AS_STRING,
  /** In ANSI mode, {@code ceil} and {@code floor} fail beyond the range of BIGINT. */
  CHECKED_ROUNDING,
  /** A timestamp that does not fit an integer gives NULL, and does not wrap round. */
  CHECKED_TIMESTAMP_CASTS,
  /** CLUSTER BY for a table. */
  CLUSTERED_TABLES,
  /** COLLATE after CHAR and VARCHAR, which a default collation then reaches too. */
  COLLATED_CHARS,
  /** COLLATE, and the DEFAULT COLLATION of a table or a view. */
  COLLATIONS,
  /** The locales that came with ICU 78. */
  COLLATIONS_OF_ICU_78,
  /** BETWEEN and {@code nullif} keep the precedence of their first operand's collation. */
  COLLATIONS_THROUGH_SHORTHANDS,
  /** In {@code a[k]}, a column {@code k} goes before an earlier alias and an outer column. */
  COLUMNS_FIRST_IN_SUBSCRIPTS,
  /** {@code COMMENT ON COLUMN}. */
  COLUMN_COMMENTS,
  /** Structs whose fields have other names can be compared. */
  COMPARING_STRUCTS_BY_POSITION,
  /** An expression in SET CATALOG. */
  COMPUTED_CATALOGS,
  /** REPLACE WHERE on a table of files is refused as DELETE is. */
  CONDITION_OF_REPLACE_WHERE,
  /** UPDATE and MERGE on a table that has neither are refused as DELETE is. */
  CONDITION_OF_UPDATES,
  /** A constant pattern that is wrong for a wall clock has a named condition. */
  CONDITION_OF_WALL_CLOCK_PATTERNS,
  /** CHECK, UNIQUE, PRIMARY KEY and FOREIGN KEY. */
  CONSTRAINTS,
  /** An outer column in the condition of a subquery's join. */
  CORRELATED_JOIN_CONDITIONS,
  /** An outer column below a subquery's LIMIT, OFFSET or window. */
  CORRELATION_UNDER_LIMITS,
  /** The syntax of cursors. */
  CURSORS,
  /** DEFAULT COLLATION in the grammar of a database. */
  DATABASE_COLLATIONS,
  /** {@code DECLARE a, b INT}. */
  DECLARE_SEVERAL_VARIABLES,
  /** {@code DESCRIBE EXTENDED t AS JSON}. */
  DESCRIBE_AS_JSON,
  /** {@code value::type}. */
  DOUBLE_COLON_CASTS,
  /** DROP TABLE drops a permanent view too. */
  DROP_TABLE_OF_VIEWS,
  /**
   * A variance is not merged with an empty one, which makes NaN of a mean whose square overflows.
   */
  EMPTY_MOMENTS_SKIPPED,
  /** {@code timestamp_seconds} and its kin name an overflow, and let no exception escape. */
  EPOCH_OVERFLOW_CONDITION,
  /** The name of a LIKE shows its ESCAPE. */
  ESCAPE_IN_NAMES,
  /** A timestamp becomes a decimal without passing through a double. */
  EXACT_TIMESTAMP_DECIMALS,
  /** Every field and element of an untyped NULL is NULL. */
  FIELDS_OF_NULL,
  /** FILTER in a function over a window. */
  FILTERED_WINDOWS,
  /** Recursive CTEs that run. Before, they are only analyzed, by other rules. */
  FULL_RECURSIVE_CTES,
  /** A function's body names tables in the database of its making. Only a platform has this. */
  FUNCTIONS_KEEP_THEIR_DATABASE,
  /** CONTAINS SQL is held against what the body reads, and constraints on parameters are named. */
  FUNCTION_DATA_ACCESS,
  /** {@code GROUPING SETS (())} gives a row for no input. */
  GRAND_TOTAL_OF_NOTHING,
  /** A scalar subquery may group by a column that it equates with a constant. */
  GROUPING_BY_CONSTANT_COLUMNS,
  /** GROUP BY a map or a legacy interval. */
  GROUPING_BY_MAPS,
  /** {@code GENERATED ... AS IDENTITY}. */
  IDENTITY_COLUMNS,
  /** {@code INSERT WITH SCHEMA EVOLUTION}, and {@code BY NAME REPLACE WHERE}. */
  INSERT_SCHEMA_EVOLUTION,
  /** A clause above grouping sets can name a key that is not selected. */
  KEYS_OF_GROUPING_SETS_IN_REACH,
  /** No lambda may stand in the arguments of a SQL function. */
  LAMBDA_CHECK_OF_SQL_FUNCTIONS,
  /** A subquery in a lambda is rejected. */
  LAMBDA_SUBQUERY_CHECK,
  /**
   * The grammar takes {@code IDENTIFIER('a')} for any name, even where the legacy setting then
   * refuses it.
   */
  LITERAL_IDENTIFIERS,
  /** A subquery of HAVING keeps its own {@code count(*)} where the outer query has one too. */
  LOCAL_AGGREGATES_IN_HAVING,
  /** EXECUTE IMMEDIATE takes any constants, and puts them in place as text. */
  MARKERS_AS_TEXT,
  /** {@code mask} takes a surrogate pair for one character. */
  MASK_BY_CODE_POINT,
  /** MERGE WITH SCHEMA EVOLUTION. */
  MERGE_SCHEMA_EVOLUTION,
  /** A LATERAL VIEW blames a missing database, and not the function in it. */
  MISSING_DATABASE_OF_GENERATOR,
  /** A type shows UTF8_BINARY where the query named it. */
  NAMED_BINARY_COLLATION,
  /** {@code IDENTIFIED BY} after a stream, and CHANGES after a table. */
  NAMED_STREAMS,
  /** An unknown column is reported before a call of {@code grouping} that precedes it. */
  NAMES_BEFORE_GROUPING_CALLS,
  /** A TIME literal keeps more than six digits of a second. */
  NANOSECOND_TIMES,
  /** NATURAL matches names as everything else does, and not only if they are spelt alike. */
  NATURAL_KEYS_IN_ANY_CASE,
  /** A join may pair a row with the rows that are NEAREST BY some measure. */
  NEAREST_JOINS,
  /** {@code lpad} and {@code rpad} of a binary take a negative length. */
  NEGATIVE_BINARY_PADDING,
  /** Nested calls are looked up in one round, and not a level in each. */
  NESTED_LOOKUPS,
  /** In ANSI mode, an element of an array that may be NULL may be NULL. */
  NULLABLE_ARRAY_SUBSCRIPTS,
  /** Beside a date or a timestamp, an untyped NULL is an interval or another such point. */
  NULL_AS_INTERVAL,
  /** {@code corr} of a constant is NULL, and no division by zero. */
  NULL_CORRELATION_OF_CONSTANTS,
  /** IGNORE NULLS and RESPECT NULLS in {@code collect_list} and {@code collect_set}. */
  NULL_TREATMENT_IN_COLLECTING,
  /** {@code collect_set} takes -0.0 for 0.0, and one NaN for another. */
  ONE_ZERO_IN_COLLECTING,
  /** Functions of all kinds are looked up alike, by names of any length. */
  ONE_FUNCTION_LOOKUP,
  /** The set functions of arrays, and the keys of a map, take -0.0 for 0.0. */
  ONE_ZERO_IN_SETS,
  /** A name as an option's value is refused as such, and not looked up. */
  OPTIONS_ARE_NO_COLUMNS,
  /** ORDER BY may use the aggregate below a HAVING. */
  ORDER_BY_THROUGH_HAVING,
  /** An overflow in {@code make_ym_interval} or {@code make_dt_interval} has a condition. */
  OVERFLOW_OF_MADE_INTERVALS,
  /** Negating the least TINYINT or SMALLINT overflows as it does for an INT. */
  OVERFLOW_OF_SMALL_NEGATIONS,
  /** A window cannot be partitioned by a map. */
  PARTITION_KEY_CHECK,
  /**
   * A percentile is the lower value and a share of the gap, and not a weighted mean of two values.
   */
  PERCENTILES_FROM_BELOW,
  /** The syntax of materialized views and streaming tables. */
  PIPELINE_DATASETS,
  /** Aggregates and GROUP BY in {@code |> SELECT}. */
  PIPE_SELECT_AGGREGATES,
  /** {@code |>}, and FROM as a whole query. */
  PIPE_SYNTAX,
  /** CALL. */
  PROCEDURES,
  /** SHOW PROCEDURES and DESCRIBE PROCEDURE. */
  PROCEDURE_INSPECTIONS,
  /** A procedure is looked for along the path, and not in one catalog. */
  PROCEDURE_SEARCH,
  /** The clause QUALIFY. */
  QUALIFY,
  /** QUALIFY sees variables and the enclosing query. Only a platform has this. */
  QUALIFY_SEES_OUTSIDE,
  /** {@code randstr} rejects a negative length. */
  RANDSTR_LENGTH_CHECK,
  /** A RANGE frame over a date may be an interval of days. */
  RANGES_OF_DAYS,
  /** A rounded decimal that is too large is out of range, and not of too great a precision. */
  RANGE_CONDITION_OF_ROUNDING,
  /** The hint REBALANCE_BY_SIZE. */
  REBALANCE_BY_SIZE,
  /** {@code WITH RECURSIVE}. */
  RECURSIVE_CTES,
  /** The positions of regular expressions count a surrogate pair once. */
  REGEX_POSITIONS_BY_CODE_POINT,
  /** {@code INSERT … REPLACE ON} and {@code REPLACE USING}. */
  REPLACE_BY_MATCHING,
  /** Negating a decimal keeps 34 digits, since Scala 2.13 does. */
  ROUNDED_NEGATION,
  /** SYSTEM and BERNOULLI after TABLESAMPLE. */
  SAMPLING_METHODS,
  /** JSON and CSV give the seconds of a zone's offset. */
  SECONDS_IN_WRITTEN_OFFSETS,
  /** {@code session.v} and {@code system.session.v} for a temporary view. */
  SESSION_NAMESPACE,
  /** DECLARE, SET VAR and EXECUTE IMMEDIATE. */
  SESSION_VARIABLES,
  /** {@code nullif} computes its first argument once, and so does not see a CHAR column in it. */
  SHARED_OPERAND_OF_NULLIF,
  /** {@code <<}, {@code >>} and {@code >>>}. */
  SHIFT_OPERATORS,
  /** {@code SHOW TABLES AS JSON}. */
  SHOW_AS_JSON,
  /** The statement SHOW COLLATIONS. */
  SHOW_COLLATIONS,
  /** GEOMETRY and GEOGRAPHY. */
  SPATIAL_TYPES,
  /** With an empty pattern and a limit, the last part of {@code split} has all the rest. */
  SPLIT_KEEPS_THE_REST,
  /** {@code CREATE FUNCTION … RETURN}. */
  SQL_FUNCTIONS,
  /** SET PATH. */
  SQL_PATH,
  /** {@code BEGIN … END}. */
  SQL_SCRIPTS,
  /** A star among a call's arguments in WHERE, and in the list of IN. */
  STARS_IN_FILTERS,
  /** {@code * EXCEPT (a)}. */
  STAR_EXCEPT,
  /** {@code STREAM t} and WATERMARK in FROM. */
  STREAMS,
  /** STREAM may stand before a table function. */
  STREAMS_OF_FUNCTIONS,
  /** The body of a permanent table function names tables in its caller's database. */
  TABLE_FUNCTIONS_FOLLOW_CALLER,
  /** WITH gives options to one use of a table. */
  TABLE_OPTIONS,
  /** {@code timediff(unit, a, b)}. */
  TIMEDIFF,
  /** {@code TIMESTAMP(6)}. */
  TIMESTAMP_PRECISIONS,
  /** This spelling of TIMESTAMP_NTZ. */
  TIMESTAMP_WITHOUT_TIME_ZONE,
  /** This spelling of TIMESTAMP_LTZ. */
  TIMESTAMP_WITH_LOCAL_TIME_ZONE,
  /** TIME in JSON, CSV and ORC, and not only in Parquet. */
  TIMES_IN_ALL_FORMATS,
  /** Casts between TIME and the timestamps. */
  TIMES_OF_TIMESTAMPS,
  /** The type TIME and its literals. */
  TIME_TYPE,
  /** {@code to_char} of a date, a timestamp or a binary. */
  TO_CHAR_OF_ANY_TYPE,
  /** A PARTITION clause with a wrong column is a partition that is not found. */
  UNKNOWN_PARTITION_COLUMN_IS_NOT_FOUND,
  /** FROM has the forms UNNEST and JSON_TABLE. */
  UNNEST,
  /** ALTER DATABASE with UNSET. */
  UNSET_DATABASE_PROPERTIES,
  /** A write that fails in a task has the condition of the cause. */
  UNWRAPPED_ERRORS_OF_WRITES,
  /** A permanent view is checked for variables inside IDENTIFIER too. */
  VARIABLES_IN_NAMES_OF_VIEWS,
  /** {@code column:path}. */
  VARIANT_PATHS,
  /** VARIANT. */
  VARIANT_TYPE,
  /** The vector functions compute in doubles, and not in floats. */
  VECTORS_AS_DOUBLES,
  /** {@code t@v1}. */
  VERSION_SUFFIX,
  /** Parquet stores a column that is always NULL. */
  VOID_IN_PARQUET,
  /** The positions that {@code overlay} computes do not wrap round. */
  WIDE_OVERLAY_POSITIONS,
  /** The data source {@code xml}. */
  XML_SOURCE,
  /** XML is read as a variant and written from one, and the keys of its maps are checked. */
  XML_VARIANTS,
}
