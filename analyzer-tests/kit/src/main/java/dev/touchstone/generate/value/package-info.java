/** The edge values of every type, and the calls that the function table allows on them. */
@NullMarked
package dev.touchstone.generate.value;

import org.jspecify.annotations.NullMarked;
