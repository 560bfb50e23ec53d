/** Relational operators, and the expressions that hold a plan. */
@NullMarked
package dev.touchstone.plan;

import org.jspecify.annotations.NullMarked;
