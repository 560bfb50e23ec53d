package dev.touchstone.statement;

import dev.touchstone.tree.Origin;
import java.util.Optional;

/**
 * FIRST or AFTER.
 *
 * @param after the column to follow; empty for FIRST
 */
public record ColumnPosition(Optional<String> after, Origin origin) {}
