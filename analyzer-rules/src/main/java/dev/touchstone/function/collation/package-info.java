/** Which collation the strings of a call get, and the functions whose value depends on it. */
@NullMarked
package dev.touchstone.function.collation;

import org.jspecify.annotations.NullMarked;
