/** Values at run time: their order, and their text. */
@NullMarked
package dev.touchstone.type.value;

import org.jspecify.annotations.NullMarked;
