/** Parsed statements: a query or a command. */
@NullMarked
package dev.touchstone.statement;

import org.jspecify.annotations.NullMarked;
