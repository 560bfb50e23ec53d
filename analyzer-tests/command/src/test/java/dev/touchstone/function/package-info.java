/** Tests of the function table as a whole. */
@NullMarked
package dev.touchstone.function;

import org.jspecify.annotations.NullMarked;
