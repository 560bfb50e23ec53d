/** Shrinks a script on which an engine differs, while the cause stays the same. */
@NullMarked
package dev.touchstone.reduce;

import org.jspecify.annotations.NullMarked;
