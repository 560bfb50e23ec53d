package dev.touchstone.catalog;

import dev.touchstone.expression.UnknownValue;
import dev.touchstone.type.Collation;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.UnknownType;
import java.util.Locale;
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
 * @param defaultCollation the collation of a new column that names none
 * @param properties its TBLPROPERTIES and OPTIONS, and what its format notes; keys are in lower
 *     case
 */
public record Table(
    ImmutableList<String> name,
    StructType schema,
    String provider,
    ImmutableList<String> partitionColumns,
    ImmutableMap<String, String> defaults,
    Contents contents,
    Collation defaultCollation,
    ImmutableList<String> bucketColumns,
    ImmutableMap<String, String> properties)
    implements CatalogEntry {
  private static final String STAND_IN = "unknown";

  /** Stands for a table or a view of which only some columns are known, if any. */
  public static Table standIn(Location location, ImmutableList<StructField> columns) {
    return new Table(location.qualified(), new StructType(columns), STAND_IN).withUnknownRows();
  }

  /** Stands for a table or a view that may have any columns. */
  public static Table open(Location location) {
    return standIn(
        location,
        Lists.immutable.of(new StructField(UnknownValue.OTHER_COLUMNS, UnknownType.COLUMNS, true)));
  }

  public boolean isStandIn() {
    return provider.equals(STAND_IN);
  }

  /** A table with no partitions and no defaults. */
  public Table(ImmutableList<String> name, StructType schema, String provider) {
    this(
        name,
        schema,
        provider,
        Lists.immutable.empty(),
        Maps.immutable.empty(),
        Contents.OF_QUERIES,
        Collation.BINARY,
        Lists.immutable.empty(),
        Maps.immutable.empty());
  }

  /** The value of a property, or nothing. */
  public String property(String key) {
    return properties.getIfAbsentValue(key.toLowerCase(Locale.ROOT), "");
  }

  /** With a property set, or removed if the value is empty. */
  public Table withProperty(String key, String value) {
    String lower = key.toLowerCase(Locale.ROOT);
    ImmutableMap<String, String> changed =
        value.isEmpty()
            ? properties.newWithoutKey(lower)
            : properties.newWithKeyValue(lower, value);
    return new Table(
        name,
        schema,
        provider,
        partitionColumns,
        defaults,
        contents,
        defaultCollation,
        bucketColumns,
        changed);
  }

  public Table withName(ImmutableList<String> newName) {
    return new Table(
        newName,
        schema,
        provider,
        partitionColumns,
        defaults,
        contents,
        defaultCollation,
        bucketColumns,
        properties);
  }

  public Table withProvider(String newProvider) {
    return new Table(
        name,
        schema,
        newProvider,
        partitionColumns,
        defaults,
        contents,
        defaultCollation,
        bucketColumns,
        properties);
  }

  public boolean hasKnownRows() {
    return contents.hasKnownRows();
  }

  public Table withUnknownRows() {
    return withContents(Contents.UNKNOWN);
  }

  public Table withContents(Contents changed) {
    return new Table(
        name,
        schema,
        provider,
        partitionColumns,
        defaults,
        changed,
        defaultCollation,
        bucketColumns,
        properties);
  }

  public Table withColumns(
      ImmutableList<StructField> columns, ImmutableMap<String, String> newDefaults) {
    return new Table(
        name,
        new StructType(columns),
        provider,
        partitionColumns,
        newDefaults,
        contents,
        defaultCollation,
        bucketColumns,
        properties);
  }

  public Table withPartitionColumns(ImmutableList<String> columns) {
    return new Table(
        name,
        schema,
        provider,
        columns,
        defaults,
        contents,
        defaultCollation,
        bucketColumns,
        properties);
  }

  public Table withDefaultCollation(Collation collation) {
    return new Table(
        name,
        schema,
        provider,
        partitionColumns,
        defaults,
        contents,
        collation,
        bucketColumns,
        properties);
  }
}
