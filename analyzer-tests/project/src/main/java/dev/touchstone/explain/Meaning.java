package dev.touchstone.explain;

import org.jspecify.annotations.Nullable;

/**
 * Something that a name can stand for.
 *
 * @param description a noun phrase, such as "the CTE c"
 * @param definition where the script defines it, if it does
 */
record Meaning(String description, @Nullable Site definition) {}
