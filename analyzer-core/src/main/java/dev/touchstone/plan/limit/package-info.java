/** LIMIT and OFFSET. */
@NodeStyle
@NullMarked
package dev.touchstone.plan.limit;

import dev.touchstone.tree.NodeStyle;
import org.jspecify.annotations.NullMarked;
