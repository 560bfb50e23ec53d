/** Common table expressions: binding their names, placing their definitions, and recursion. */
@NullMarked
package dev.touchstone.rule.cte;

import org.jspecify.annotations.NullMarked;
