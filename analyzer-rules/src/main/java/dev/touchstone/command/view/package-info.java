/** The commands that make or change a view. */
@NullMarked
package dev.touchstone.command.view;

import org.jspecify.annotations.NullMarked;
