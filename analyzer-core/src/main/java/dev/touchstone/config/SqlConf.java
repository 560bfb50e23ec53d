package dev.touchstone.config;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The settings that Touchstone honours, with their defaults in the latest Spark. An older one's
 * {@link dev.touchstone.config.dialect.Dialect} gives its own. Keys begin with {@code spark.sql.},
 * and are in alphabetical order.
 */
public final class SqlConf {
  /** What to do where an old and a new behavior disagree. */
  public enum LegacyPolicy {
    EXCEPTION,
    LEGACY,
    CORRECTED
  }

  /** What to do with a map's repeated key. */
  public enum MapKeyDedupPolicy {
    EXCEPTION,
    LAST_WIN
  }

  /** Which partitions INSERT OVERWRITE replaces. */
  public enum PartitionOverwriteMode {
    STATIC,
    DYNAMIC
  }

  /** Which values INSERT may convert to a column's type. */
  public enum StoreAssignmentPolicy {
    ANSI,
    LEGACY,
    STRICT
  }

  /** What the word TIMESTAMP stands for. */
  public enum TimestampTypes {
    TIMESTAMP_NTZ,
    TIMESTAMP_LTZ
  }

  static final List<ConfigEntry<?>> ENTRIES = new ArrayList<>();

  public static final ConfigEntry<Boolean> ADAPTIVE_ENABLED = flag("adaptive.enabled", true);
  public static final ConfigEntry<Boolean> DOUBLE_QUOTED_IDENTIFIERS =
      flag("ansi.doubleQuotedIdentifiers", false);
  public static final ConfigEntry<Boolean> ANSI_ENABLED = flag("ansi.enabled", true);
  public static final ConfigEntry<String> BINARY_OUTPUT_STYLE =
      add(
          "binaryOutputStyle",
          Domain.choice(List.of("UTF-8", "BASIC", "BASE64", "HEX", "HEX_DISCRETE")),
          "HEX_DISCRETE");
  public static final ConfigEntry<Boolean> CASE_SENSITIVE = flag("caseSensitive", false);
  public static final ConfigEntry<Boolean> CHUNK_BASE64 = flag("chunkBase64String.enabled", true);
  public static final ConfigEntry<String> CORRUPT_RECORD_COLUMN =
      add("columnNameOfCorruptRecord", Domain.TEXT, "_corrupt_record");
  public static final ConfigEntry<Boolean> CROSS_JOINS = flag("crossJoin.enabled", true);
  public static final ConfigEntry<Boolean> VIEWS_MAY_END_EARLY =
      flag("legacy.parseQueryWithoutEof", false);
  public static final ConfigEntry<Boolean> COLLATIONS_IN_MAP_KEYS =
      flag("collation.allowInMapKeys", false);
  public static final ConfigEntry<Boolean> OBJECT_LEVEL_COLLATIONS =
      flag("collation.objectLevel.enabled", true);
  public static final ConfigEntry<Boolean> SCHEMA_LEVEL_COLLATIONS =
      flag("collation.schemaLevel.enabled", false);
  public static final ConfigEntry<Boolean> TRIM_COLLATIONS = flag("collation.trim.enabled", true);
  public static final ConfigEntry<Integer> RECURSION_LEVEL_LIMIT =
      add("cteRecursionLevelLimit", Domain.INTEGER, 100);
  public static final ConfigEntry<Integer> RECURSION_ROW_LIMIT =
      add("cteRecursionRowLimit", Domain.INTEGER, 1_000_000);
  public static final ConfigEntry<Boolean> ALLOW_PRECISION_LOSS =
      flag("decimalOperations.allowPrecisionLoss", true);
  public static final ConfigEntry<Boolean> CONCAT_BINARY_AS_STRING =
      flag("function.concatBinaryAsString", false);
  public static final ConfigEntry<Boolean> ELT_OUTPUT_AS_STRING =
      flag("function.eltOutputAsString", false);
  public static final ConfigEntry<Boolean> GEOSPATIAL_ENABLED = flag("geospatial.enabled", true);
  public static final ConfigEntry<Boolean> GROUP_BY_ALIASES = flag("groupByAliases", true);
  public static final ConfigEntry<Boolean> GROUP_BY_ORDINAL = flag("groupByOrdinal", true);
  public static final ConfigEntry<Boolean> ICU_CASE_MAPPINGS =
      flag("icu.caseMappings.enabled", true);
  public static final ConfigEntry<Boolean> JSON_EXACT_STRINGS =
      flag("json.enableExactStringParsing", true);
  public static final ConfigEntry<Boolean> JSON_PARTIAL_RESULTS =
      flag("json.enablePartialResults", true);
  public static final ConfigEntry<Boolean> JSON_IGNORE_NULL_FIELDS =
      flag("jsonGenerator.ignoreNullFields", true);
  public static final ConfigEntry<Boolean> LATERAL_COLUMN_ALIASES =
      flag("lateralColumnAlias.enableImplicitResolution", true);
  public static final ConfigEntry<Boolean> ALLOW_HASH_ON_MAP =
      flag("legacy.allowHashOnMapType", false);
  public static final ConfigEntry<Boolean> ALLOW_PARAMETERLESS_COUNT =
      flag("legacy.allowParameterlessCount", false);
  public static final ConfigEntry<Boolean> ALLOW_TABLE_STAR_IN_COUNT =
      flag("legacy.allowStarWithSingleTableIdentifierInCount", false);
  public static final ConfigEntry<Boolean> BANG_EQUALS_NOT = flag("legacy.bangEqualsNot", false);
  public static final ConfigEntry<Boolean> LEGACY_COMPLEX_TEXT =
      flag("legacy.castComplexTypesToString.enabled", false);
  public static final ConfigEntry<Boolean> LEGACY_CODING_ERRORS =
      flag("legacy.codingErrorAction", false);
  public static final ConfigEntry<Boolean> CREATE_HIVE_TABLE_BY_DEFAULT =
      flag("legacy.createHiveTableByDefault", false);
  public static final ConfigEntry<Boolean> CONSECUTIVE_STRINGS =
      flag("legacy.consecutiveStringLiterals.enabled", false);
  public static final ConfigEntry<LegacyPolicy> CTE_PRECEDENCE_POLICY =
      choice("legacy.ctePrecedencePolicy", LegacyPolicy.CORRECTED);
  public static final ConfigEntry<Boolean> RETAIN_FRACTION_DIGITS =
      flag("legacy.decimal.retainFractionDigitsOnTruncate", false);
  public static final ConfigEntry<Boolean> LEGACY_IDENTIFIER_CLAUSE =
      flag("legacy.identifierClause", false);
  public static final ConfigEntry<Boolean> LEGACY_INTERVALS =
      flag("legacy.interval.enabled", false);
  public static final ConfigEntry<Boolean> JAVA_CHARSETS = flag("legacy.javaCharsets", false);
  public static final ConfigEntry<Boolean> JSON_EMPTY_STRINGS =
      flag("legacy.json.allowEmptyString.enabled", false);
  public static final ConfigEntry<Boolean> PICK_MINIMUM_PRECISION =
      flag("legacy.literal.pickMinimumPrecision", true);
  public static final ConfigEntry<Boolean> NEGATIVE_INDEX_IN_ARRAY_INSERT =
      flag("legacy.negativeIndexInArrayInsert", false);
  public static final ConfigEntry<Boolean> NULL_IN_EMPTY_LIST =
      flag("legacy.nullInEmptyListBehavior", false).derived(settings -> !settings.ansi());
  public static final ConfigEntry<Boolean> CSV_QUOTED_NULLS =
      flag("legacy.nullValueWrittenAsQuotedEmptyStringCsv", false);
  public static final ConfigEntry<Boolean> HAVING_AS_WHERE =
      flag("legacy.parser.havingWithoutGroupByAsWhere", false);
  public static final ConfigEntry<Boolean> LEGACY_PERCENTILE_DISC =
      flag("legacy.percentileDiscCalculation", false);
  public static final ConfigEntry<Boolean> RAISE_ERROR_WITHOUT_CLASS =
      flag("legacy.raiseErrorWithoutErrorClass", false);
  public static final ConfigEntry<Boolean> SCALAR_SUBQUERY_GROUPS_BY_ANY_PREDICATE =
      flag("legacy.scalarSubqueryAllowGroupByNonEqualityCorrelatedPredicate", false);
  public static final ConfigEntry<Boolean> SCALAR_SUBQUERY_COUNT_BUG =
      flag("legacy.scalarSubqueryCountBugBehavior", false);
  public static final ConfigEntry<Boolean> LEGACY_SET_PRECEDENCE =
      flag("legacy.setopsPrecedence.enabled", false);
  public static final ConfigEntry<Boolean> LEGACY_SIZE_OF_NULL = flag("legacy.sizeOfNull", true);
  public static final ConfigEntry<Boolean> LEGACY_STATISTICS =
      flag("legacy.statisticalAggregate", false);
  public static final ConfigEntry<LegacyPolicy> TIME_PARSER_POLICY =
      choice("legacy.timeParserPolicy", LegacyPolicy.CORRECTED);
  public static final ConfigEntry<Boolean> VIEW_SCHEMA_MODES =
      flag("legacy.viewSchemaBindingMode", true);
  public static final ConfigEntry<Boolean> VIEW_SCHEMA_COMPENSATION =
      flag("legacy.viewSchemaCompensation", true);
  public static final ConfigEntry<MapKeyDedupPolicy> MAP_KEY_DEDUP_POLICY =
      choice("mapKeyDedupPolicy", MapKeyDedupPolicy.EXCEPTION);
  public static final ConfigEntry<Boolean> EXISTS_COUNT_BUG =
      flag("optimizer.decorrelateExistsSubqueryLegacyIncorrectCountHandling.enabled", false);
  public static final ConfigEntry<Boolean> DECORRELATE_INNER_QUERY =
      flag("optimizer.decorrelateInnerQuery.enabled", true);
  public static final ConfigEntry<Boolean> DECORRELATE_SET_OPERATIONS =
      flag("optimizer.decorrelateSetOps.enabled", true);
  public static final ConfigEntry<Boolean> SUBQUERY_COUNT_BUG =
      flag("optimizer.decorrelateSubqueryLegacyIncorrectCountHandling.enabled", false);
  public static final ConfigEntry<Boolean> DISABLE_HINTS = flag("optimizer.disableHints", false);
  public static final ConfigEntry<Boolean> SCALAR_SUBQUERY_SINGLE_JOIN =
      flag("optimizer.scalarSubqueryUseSingleJoin", true);
  public static final ConfigEntry<Boolean> ORDER_BY_ORDINAL = flag("orderByOrdinal", true);
  public static final ConfigEntry<Boolean> ESCAPED_STRINGS =
      flag("parser.escapedStringLiterals", false);

  public static final ConfigEntry<Boolean> REGEX_COLUMNS =
      flag("parser.quotedRegexColumnNames", false);
  public static final ConfigEntry<Boolean> PRIORITIZE_ORDINALS_IN_SORT =
      flag("prioritizeOrdinalResolutionInSort.enabled", true);
  public static final ConfigEntry<Boolean> CONTINUE_HANDLERS =
      flag("scripting.continueHandlerEnabled", false);
  public static final ConfigEntry<Boolean> CURSORS = flag("scripting.cursorEnabled", false);
  public static final ConfigEntry<Boolean> SCRIPTING = flag("scripting.enabled", true);
  public static final ConfigEntry<ZoneId> TIME_ZONE =
      add("session.timeZone", Domain.ZONE, ZoneId.of("UTC"));
  public static final ConfigEntry<Integer> MAX_BUCKETS =
      add("sources.bucketing.maxBuckets", Domain.COUNT, 100_000);
  public static final ConfigEntry<String> DEFAULT_SOURCE =
      add("sources.default", Domain.TEXT, "parquet");
  public static final ConfigEntry<PartitionOverwriteMode> PARTITION_OVERWRITE_MODE =
      choice("sources.partitionOverwriteMode", PartitionOverwriteMode.STATIC);
  public static final ConfigEntry<StoreAssignmentPolicy> STORE_ASSIGNMENT_POLICY =
      choice("storeAssignmentPolicy", StoreAssignmentPolicy.ANSI);
  public static final ConfigEntry<Boolean> TIME_TYPE = flag("timeType.enabled", false);
  public static final ConfigEntry<TimestampTypes> TIMESTAMP_TYPE =
      choice("timestampType", TimestampTypes.TIMESTAMP_LTZ);
  public static final ConfigEntry<Boolean> VARIABLE_SUBSTITUTE = flag("variable.substitute", true);
  public static final ConfigEntry<Boolean> VARIANT_DUPLICATE_KEYS =
      flag("variant.allowDuplicateKeys", false);

  private SqlConf() {}

  public static Optional<ConfigEntry<?>> named(String key) {
    return ENTRIES.stream().filter(entry -> entry.key().equals(key)).findFirst();
  }

  private static ConfigEntry<Boolean> flag(String key, boolean fallback) {
    return add(key, Domain.FLAG, fallback);
  }

  private static <E extends Enum<E>> ConfigEntry<E> choice(String key, E fallback) {
    return add(
        key, Domain.choice(List.of(fallback.getDeclaringClass().getEnumConstants())), fallback);
  }

  private static <T> ConfigEntry<T> add(String key, Domain<T> domain, T fallback) {
    ConfigEntry<T> entry = new ConfigEntry<>("spark.sql." + key, domain, fallback, ENTRIES.size());
    ENTRIES.add(entry);
    return entry;
  }
}
