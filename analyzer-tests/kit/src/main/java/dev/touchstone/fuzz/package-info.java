/** Campaigns: generate queries, compare the answers, reduce the differences and group them. */
@NullMarked
package dev.touchstone.fuzz;

import org.jspecify.annotations.NullMarked;
