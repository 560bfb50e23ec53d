/** The commands that make a table or change its columns. */
@NullMarked
package dev.touchstone.command.table;

import org.jspecify.annotations.NullMarked;
