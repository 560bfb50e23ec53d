/** The table of built-in functions: how each is declared, bound to arguments and evaluated. */
@NullMarked
package dev.touchstone.function;

import org.jspecify.annotations.NullMarked;
