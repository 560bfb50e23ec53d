/** The aggregate functions. */
@NullMarked
package dev.touchstone.function.aggregate;

import org.jspecify.annotations.NullMarked;
