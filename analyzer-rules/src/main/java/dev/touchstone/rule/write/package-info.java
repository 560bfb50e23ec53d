/** Resolves INSERT, UPDATE, DELETE and MERGE, and fits values to the columns of a table. */
@NullMarked
package dev.touchstone.rule.write;

import org.jspecify.annotations.NullMarked;
