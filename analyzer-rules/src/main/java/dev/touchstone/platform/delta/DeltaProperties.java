package dev.touchstone.platform.delta;

import static dev.touchstone.error.Condition.DELTA_UNKNOWN_CONFIGURATION;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_2045;

import dev.touchstone.command.Refusals;
import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;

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
  private static final ImmutableList<String> OTHERS =
      names(
"""
autoOptimize.autoCompact checkpointInterval checkpointPolicy checkpointRetentionDuration columnMapping.maxColumnId columnMapping.mode
dataSkippingNumIndexedCols dataSkippingStatsColumns deletedFileRetentionDuration dropFeatureTruncateHistory.retentionDuration
inCommitTimestampEnablementTimestamp inCommitTimestampEnablementVersion isolationLevel logRetentionDuration minReaderVersion
minWriterVersion randomPrefixLength requireCheckpointProtectionBeforeVersion sampleRetentionDuration setTransactionRetentionDuration""");
  private static final Pattern FAMILIES =
      Pattern.compile(
          "(?i)delta\\.(feature\\.|constraints\\.|universalFormat\\.|coordinatedCommits\\.|redirect).*");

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
      boolean isFlag = FLAGS.anySatisfy(key::equalsIgnoreCase);
      if (isFlag && !value.matches("(?i)true|false|\\$.*")) {
        throw Refusals.failure(_LEGACY_ERROR_TEMP_2045, key + " is true or false.");
      }
      if (!isFlag && OTHERS.noneSatisfy(key::equalsIgnoreCase)) {
        throw Fault.resolution(DELTA_UNKNOWN_CONFIGURATION, Origin.NONE, key)
            .suggesting(key, FLAGS.newWithAll(OTHERS))
            .raise();
      }
    }
  }

  private static ImmutableList<String> names(String list) {
    return Lists.immutable.of(list.split("\\s+", -1)).collect(name -> PREFIX + name);
  }
}
