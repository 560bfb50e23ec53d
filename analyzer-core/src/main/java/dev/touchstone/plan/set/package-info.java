/** UNION, INTERSECT and EXCEPT. */
@NodeStyle
@NullMarked
package dev.touchstone.plan.set;

import dev.touchstone.tree.NodeStyle;
import org.jspecify.annotations.NullMarked;
