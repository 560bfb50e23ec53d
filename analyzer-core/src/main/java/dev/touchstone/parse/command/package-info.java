/** Reads the statements that are not queries. */
@NullMarked
package dev.touchstone.parse.command;

import org.jspecify.annotations.NullMarked;
