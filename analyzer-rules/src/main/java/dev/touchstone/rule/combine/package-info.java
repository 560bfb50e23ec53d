/** Operators that combine relations or rows: joins, set operations and VALUES. */
@NullMarked
package dev.touchstone.rule.combine;

import org.jspecify.annotations.NullMarked;
