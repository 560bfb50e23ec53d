package dev.touchstone.statement;

import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__TABLE_OPERATION;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.tree.Origin;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * The clauses of CREATE TABLE that say how rows are stored.
 *
 * @param provider the name after USING, or {@code hive} for STORED AS and ROW FORMAT
 * @param bucketColumns the columns of CLUSTERED BY
 * @param sortColumns the columns of SORTED BY
 * @param clusterColumns the columns of CLUSTER BY, each with the fields that follow it
 * @param hasLocation whether LOCATION or a path among the options names files
 * @param plugInFault what Spark's own catalog says to a clause that only a plug-in serves
 */
public record TableLayout(
    Optional<String> provider,
    ImmutableList<String> partitionColumns,
    ImmutableList<String> bucketColumns,
    ImmutableList<String> sortColumns,
    ImmutableList<ImmutableList<String>> clusterColumns,
    boolean hasLocation,
    Optional<Fault> plugInFault) {
  /** A format, and no other clause. */
  public static TableLayout of(String provider) {
    ImmutableList<String> none = Lists.immutable.empty();
    return new TableLayout(
        Optional.of(provider), none, none, none, Lists.immutable.empty(), false, Optional.empty());
  }

  /** What Spark's own catalog says to a feature that it leaves to plug-ins. */
  public static Fault needsPlugIn(ImmutableList<String> table, String feature) {
    return Fault.resolution(
        UNSUPPORTED_FEATURE__TABLE_OPERATION, Origin.NONE, Quote.name(table), feature);
  }
}
