/** Turns PIVOT into aggregates, and UNPIVOT into a copy of each row for each column. */
@NullMarked
package dev.touchstone.rule.pivot;

import org.jspecify.annotations.NullMarked;
