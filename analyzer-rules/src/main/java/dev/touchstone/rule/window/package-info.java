/** Binds window expressions, and moves them into Window operators. */
@NullMarked
package dev.touchstone.rule.window;

import org.jspecify.annotations.NullMarked;
