/** Faults: what is wrong with a statement, or what we do not know about it. */
@NullMarked
package dev.touchstone.error;

import org.jspecify.annotations.NullMarked;
