package dev.touchstone.catalog;

import java.util.Optional;
import org.eclipse.collections.api.factory.Sets;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.set.ImmutableSet;

/**
 * What the commands so far tell of the contents of a table.
 *
 * @param hasKnownRows false if it may hold rows that no accepted command put there
 * @param partitions the values of each partition, as text and in the order of their columns; empty
 *     if it is not known which there are
 */
public record Contents(
    boolean hasKnownRows, Optional<ImmutableSet<ImmutableList<String>>> partitions) {
  public static final Contents UNKNOWN = new Contents(false, Optional.empty());

  /** Those of a table whose partitions depend on the rows that a query gave. */
  public static final Contents OF_QUERIES = new Contents(true, Optional.empty());

  /** Each change copies the set, so a script of many inserts must not fill it. */
  private static final int MOST_PARTITIONS = 1_000;

  public static Contents ofNewTable(boolean isPartitioned) {
    return isPartitioned ? new Contents(true, Optional.of(Sets.immutable.empty())) : OF_QUERIES;
  }

  public Contents withUnknownPartitions() {
    return hasKnownRows ? OF_QUERIES : UNKNOWN;
  }

  public Contents with(ImmutableList<String> partition) {
    return new Contents(
        hasKnownRows,
        partitions
            .filter(known -> known.size() < MOST_PARTITIONS)
            .map(known -> known.newWith(partition)));
  }

  public Contents without(ImmutableList<String> partition) {
    return new Contents(hasKnownRows, partitions.map(known -> known.newWithout(partition)));
  }
}
