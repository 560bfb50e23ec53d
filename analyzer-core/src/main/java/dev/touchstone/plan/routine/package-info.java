/** The terms of functions that are written in SQL. */
@NullMarked
package dev.touchstone.plan.routine;

import org.jspecify.annotations.NullMarked;
