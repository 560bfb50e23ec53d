/** Reads from a child process within bounds, and ends it with all that it has started. */
@NullMarked
package dev.touchstone.engine.process;

import org.jspecify.annotations.NullMarked;
