/** Makes the constants that a query writes as a type and a text. */
@NullMarked
package dev.touchstone.expression.literal;

import org.jspecify.annotations.NullMarked;
