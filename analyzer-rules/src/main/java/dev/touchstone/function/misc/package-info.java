/** The functions of the smaller families, and the names of those that are declined. */
@NullMarked
package dev.touchstone.function.misc;

import org.jspecify.annotations.NullMarked;
