/** The functions on numbers and bits. */
@NullMarked
package dev.touchstone.function.math;

import org.jspecify.annotations.NullMarked;
