/** Operators as the parser leaves them. None stands in an analyzed plan. */
@NullMarked
package dev.touchstone.plan.unresolved;

import org.jspecify.annotations.NullMarked;
