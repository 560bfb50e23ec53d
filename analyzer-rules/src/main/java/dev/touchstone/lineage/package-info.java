/**
 * Says which columns of which tables each column of a result comes from. {@link
 * dev.touchstone.lineage.Lineage} is the entry point.
 */
@NullMarked
package dev.touchstone.lineage;

import org.jspecify.annotations.NullMarked;
