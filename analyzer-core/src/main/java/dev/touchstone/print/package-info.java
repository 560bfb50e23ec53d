/** Plans as text. */
@NullMarked
package dev.touchstone.print;

import org.jspecify.annotations.NullMarked;
