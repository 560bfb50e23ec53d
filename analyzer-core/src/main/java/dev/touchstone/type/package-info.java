/** Spark's data types. */
@NullMarked
package dev.touchstone.type;

import org.jspecify.annotations.NullMarked;
