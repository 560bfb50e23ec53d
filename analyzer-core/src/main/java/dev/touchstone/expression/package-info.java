/** Typed expressions. */
@NullMarked
package dev.touchstone.expression;

import org.jspecify.annotations.NullMarked;
