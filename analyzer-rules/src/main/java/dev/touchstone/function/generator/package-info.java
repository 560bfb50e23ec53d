/** The functions that give rows. */
@NullMarked
package dev.touchstone.function.generator;

import org.jspecify.annotations.NullMarked;
