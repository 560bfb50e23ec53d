/** The functions that need OVER, and those that describe grouping sets. */
@NullMarked
package dev.touchstone.function.window;

import org.jspecify.annotations.NullMarked;
