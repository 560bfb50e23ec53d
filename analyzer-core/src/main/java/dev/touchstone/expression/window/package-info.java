/** Window expressions and their frames. */
@NullMarked
package dev.touchstone.expression.window;

import org.jspecify.annotations.NullMarked;
