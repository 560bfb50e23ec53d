/** Relational operators, and the expressions that hold a plan. */
@NodeStyle
@NullMarked
package dev.touchstone.plan;

import dev.touchstone.tree.NodeStyle;
import org.jspecify.annotations.NullMarked;
