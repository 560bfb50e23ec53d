/** The grammar of variables, functions and scripts. */
@NullMarked
package dev.touchstone.parse.routine;

import org.jspecify.annotations.NullMarked;
