/** Turns text into statements: where a script's statements end, and what each one says. */
@NullMarked
package dev.touchstone.parse;

import org.jspecify.annotations.NullMarked;
