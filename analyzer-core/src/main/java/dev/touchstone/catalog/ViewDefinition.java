package dev.touchstone.catalog;

import dev.touchstone.config.Settings;
import dev.touchstone.type.StructType;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * A view, with the namespace and the settings that it was made under.
 *
 * @param name the catalog, the database and the view; for a temporary view, its name alone
 */
public record ViewDefinition(
    ImmutableList<String> name,
    String text,
    StructType schema,
    ImmutableList<String> namespace,
    Settings settings) {}
