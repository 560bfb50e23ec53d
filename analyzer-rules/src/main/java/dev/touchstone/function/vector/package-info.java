/** The functions on vectors, which are arrays of FLOAT. */
@NullMarked
package dev.touchstone.function.vector;

import org.jspecify.annotations.NullMarked;
