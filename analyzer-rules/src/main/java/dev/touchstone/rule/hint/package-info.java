/** Applies the hints of a SELECT. */
@NullMarked
package dev.touchstone.rule.hint;

import org.jspecify.annotations.NullMarked;
