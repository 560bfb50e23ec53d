/** What Spark calls to keep CHAR and VARCHAR columns at their length. */
@NullMarked
package dev.touchstone.function.character;

import org.jspecify.annotations.NullMarked;
