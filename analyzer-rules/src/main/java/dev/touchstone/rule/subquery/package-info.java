/** Subquery expressions, and what they take from the enclosing query. */
@NullMarked
package dev.touchstone.rule.subquery;

import org.jspecify.annotations.NullMarked;
