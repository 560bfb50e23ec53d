/** Checks a folder of SQL as a whole, where what one file defines serves the others. */
@NullMarked
package dev.touchstone.project;

import org.jspecify.annotations.NullMarked;
