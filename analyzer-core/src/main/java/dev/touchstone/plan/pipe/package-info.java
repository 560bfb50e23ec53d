/** The terms of the pipe syntax. Most of its operators are those of a plain query. */
@NullMarked
package dev.touchstone.plan.pipe;

import org.jspecify.annotations.NullMarked;
