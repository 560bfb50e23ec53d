/** The functions that make, read and edit variants. */
@NullMarked
package dev.touchstone.function.variant;

import org.jspecify.annotations.NullMarked;
