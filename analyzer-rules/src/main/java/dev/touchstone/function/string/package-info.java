/** The functions on strings and binaries. */
@NullMarked
package dev.touchstone.function.string;

import org.jspecify.annotations.NullMarked;
