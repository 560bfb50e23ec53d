/** The operators, and the functions that spell them. */
@NullMarked
package dev.touchstone.function.operator;

import org.jspecify.annotations.NullMarked;
