/** Random calls of any function of the table, over edge values. */
@NullMarked
package dev.touchstone.generate.call;

import org.jspecify.annotations.NullMarked;
