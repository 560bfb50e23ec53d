/** The commands about functions. */
@NullMarked
package dev.touchstone.command.routine;

import org.jspecify.annotations.NullMarked;
