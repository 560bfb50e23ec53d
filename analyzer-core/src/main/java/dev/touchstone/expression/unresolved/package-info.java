/** Expressions as the parser leaves them, and the marks that rules leave for later rules. */
@NullMarked
package dev.touchstone.expression.unresolved;

import org.jspecify.annotations.NullMarked;
