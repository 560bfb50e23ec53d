/** Writes parsed queries as SQL again. */
@NullMarked
package dev.touchstone.print.sql;

import org.jspecify.annotations.NullMarked;
