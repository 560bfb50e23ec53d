package dev.touchstone.catalog;

import dev.touchstone.type.StructType;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * A table. It holds no rows.
 *
 * @param name the catalog, the database and the table
 * @param provider the format, as a plan prints it
 */
public record Table(ImmutableList<String> name, StructType schema, String provider) {}
