/** The functions on geometries and geographies. */
@NullMarked
package dev.touchstone.function.spatial;

import org.jspecify.annotations.NullMarked;
