package dev.touchstone.catalog;

import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;

/**
 * A table. It holds no rows.
 *
 * @param name the catalog, the database and the table
 * @param schema the columns as declared, CHAR and VARCHAR included, in the order of {@code SELECT
 *     *}
 * @param provider the format, as a plan prints it
 * @param defaults the text of each column's DEFAULT, by the column's declared name
 * @param hasKnownRows false if it may hold rows that no accepted command put there
 */
public record Table(
    ImmutableList<String> name,
    StructType schema,
    String provider,
    ImmutableList<String> partitionColumns,
    ImmutableMap<String, String> defaults,
    boolean hasKnownRows)
    implements CatalogEntry {
  /** A table with no partitions and no defaults. */
  public Table(ImmutableList<String> name, StructType schema, String provider) {
    this(name, schema, provider, Lists.immutable.empty(), Maps.immutable.empty(), true);
  }

  public TableFormat format() {
    return TableFormat.of(name.getFirst(), provider);
  }

  public Table withName(ImmutableList<String> newName) {
    return new Table(newName, schema, provider, partitionColumns, defaults, hasKnownRows);
  }

  public Table withUnknownRows() {
    return new Table(name, schema, provider, partitionColumns, defaults, false);
  }

  public Table withColumns(
      ImmutableList<StructField> columns, ImmutableMap<String, String> newDefaults) {
    return new Table(
        name, new StructType(columns), provider, partitionColumns, newDefaults, hasKnownRows);
  }
}
