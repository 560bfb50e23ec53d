package dev.touchstone.platform.delta;

import static dev.touchstone.error.Condition.DELTA_UNKNOWN_CONFIGURATION;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_2045;

import dev.touchstone.command.Refusals;
import dev.touchstone.config.Holes;
import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;
import org.eclipse.collections.api.map.MutableMap;

/**
 * The properties of a table that begin with {@code delta.}, of which Delta refuses any that it does
 * not know.
 */
final class DeltaProperties {
  private static final String PREFIX = "delta.";
  private static final ImmutableList<String> FLAGS =
      names(
"""
appendOnly autoOptimize autoOptimize.optimizeWrite castIcebergTimeType checkpoint.writeStatsAsJson checkpoint.writeStatsAsStruct
enableChangeDataCapture enableChangeDataFeed enableDeletionVectors enableExpiredLogCleanup enableFullRetentionRollback
enableIcebergCompatV1 enableIcebergCompatV2 enableInCommitTimestamps enableRowTracking enableTypeWidening enableVariantShredding
ignoreIcebergBucketPartition ignoreProtocolDefaults randomizeFilePrefixes compatibility.symlinkFormatManifest.enabled""");

  /** Each with the values that it takes. */
  private static final ImmutableMap<String, String> OTHERS =
      table(
          """
    autoOptimize.autoCompact dataSkippingStatsColumns | .*
    checkpointInterval randomPrefixLength | 0*[1-9]\\d*
    checkpointPolicy | classic|v2
    checkpointRetentionDuration deletedFileRetentionDuration dropFeatureTruncateHistory.retentionDuration | %1$s
    logRetentionDuration sampleRetentionDuration setTransactionRetentionDuration | %1$s
    columnMapping.maxColumnId inCommitTimestampEnablementTimestamp inCommitTimestampEnablementVersion | \\d+
    columnMapping.mode | none|name|id
    dataSkippingNumIndexedCols | -1|\\d+
    isolationLevel | Serializable
    minReaderVersion | [1-3]
    minWriterVersion | [1-7]
    requireCheckpointProtectionBeforeVersion | \\d+
    """
              .formatted(
                  "(interval )?( *[\\d.]+ +(week|day|hour|minute|(milli|micro)?second)s?)+"));

  private static final Pattern FEATURES =
      Pattern.compile(
          "(?i)allowColumnDefaults|appendOnly|catalogOwned.*|changeDataFeed|checkConstraints|checkpointProtection|clustering|columnMapping|deletionVectors|domainMetadata|generatedColumns|icebergCompatV[12]|identityColumns|inCommitTimestamp|invariants|rowTracking|timestampNtz|typeWidening|v2Checkpoint|vacuumProtocolCheck|variantType|.*-preview");
  private static final String FEATURE = PREFIX + "feature.";
  private static final Pattern FAMILIES =
      Pattern.compile(
          "(?i)delta\\.(constraints\\.|universalFormat\\.|coordinatedCommits\\.|redirect).*");

  private DeltaProperties() {}

  /** An empty value stands for a key that is unset. */
  static void check(ImmutableMap<String, String> properties) {
    for (String key : properties.keysView().toSortedList()) {
      String value = properties.getIfAbsentValue(key, "");
      if (value.isEmpty()
          || !key.regionMatches(true, 0, PREFIX, 0, PREFIX.length())
          || FAMILIES.matcher(key).matches()) {
        continue;
      }
      String values = valuesOf(key);
      if (!value.matches("(?is)" + values) && !Holes.occurIn(value)) {
        throw Refusals.failure(
            _LEGACY_ERROR_TEMP_2045, "'" + value + "' is no value for " + key + ".");
      }
    }
  }

  private static String valuesOf(String key) {
    if (key.regionMatches(true, 0, FEATURE, 0, FEATURE.length())
        && FEATURES.matcher(key.substring(FEATURE.length())).matches()) {
      return "supported|enabled";
    }
    if (FLAGS.anySatisfy(key::equalsIgnoreCase)) {
      return "true|false";
    }
    String known = OTHERS.keysView().detect(key::equalsIgnoreCase);
    if (known == null) {
      throw Fault.resolution(DELTA_UNKNOWN_CONFIGURATION, Origin.NONE, key)
          .suggesting(key, FLAGS.newWithAll(OTHERS.keysView().toSortedList()))
          .raise();
    }
    return OTHERS.get(known);
  }

  private static ImmutableMap<String, String> table(String lines) {
    MutableMap<String, String> values = Maps.mutable.empty();
    lines
        .lines()
        .map(line -> line.split(" [|] ", 2))
        .forEach(cells -> names(cells[0]).each(name -> values.put(name, cells[1])));
    return values.toImmutable();
  }

  private static ImmutableList<String> names(String list) {
    return Lists.immutable.of(list.split("\\s+", -1)).collect(name -> PREFIX + name);
  }
}
