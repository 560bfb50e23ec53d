/** Typed expressions. */
@NodeStyle
@NullMarked
package dev.touchstone.expression;

import dev.touchstone.tree.NodeStyle;
import org.jspecify.annotations.NullMarked;
