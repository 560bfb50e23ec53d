/** The operators that pair rows. */
@NodeStyle
@NullMarked
package dev.touchstone.plan.join;

import dev.touchstone.tree.NodeStyle;
import org.jspecify.annotations.NullMarked;
