/** Common table expressions, plain and recursive. */
@NullMarked
package dev.touchstone.plan.cte;

import org.jspecify.annotations.NullMarked;
