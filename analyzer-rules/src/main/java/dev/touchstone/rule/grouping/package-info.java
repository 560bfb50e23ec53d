/** Expands ROLLUP, CUBE and GROUPING SETS, and the functions that tell their sets apart. */
@NullMarked
package dev.touchstone.rule.grouping;

import org.jspecify.annotations.NullMarked;
