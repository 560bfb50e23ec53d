/** The commands that change rows. */
@NullMarked
package dev.touchstone.command.write;

import org.jspecify.annotations.NullMarked;
