package dev.touchstone.statement;

import dev.touchstone.plan.write.PartitionValue;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;

/**
 * A command about the files of a table, or of one of its partitions.
 *
 * @param partitions its PARTITION clauses, if it has any
 * @param options what SET SERDEPROPERTIES sets
 */
public record PartitionStatement(
    Kind kind,
    QualifiedName table,
    ImmutableList<ImmutableList<PartitionValue>> partitions,
    ImmutableMap<String, String> options)
    implements Statement {
  /** Which command it is. */
  public enum Kind {
    ANALYZE,
    DESCRIBE,
    LOAD_DATA,
    RENAME,
    SET_LOCATION,
    SET_SERDE,
    SET_SERDE_PROPERTIES,
    SHOW,
    SHOW_SERDE
  }

  public static PartitionStatement of(
      Kind kind, QualifiedName table, ImmutableList<PartitionValue> partition) {
    return new PartitionStatement(
        kind,
        table,
        partition.isEmpty()
            ? Lists.immutable.empty()
            : Lists.immutable.<ImmutableList<PartitionValue>>of(partition),
        Maps.immutable.empty());
  }

  public PartitionStatement with(ImmutableMap<String, String> newOptions) {
    return new PartitionStatement(kind, table, partitions, newOptions);
  }
}
