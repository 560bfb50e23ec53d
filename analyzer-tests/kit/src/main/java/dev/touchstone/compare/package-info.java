/** Decides whether an engine and the reference agree, and names the cause when they do not. */
@NullMarked
package dev.touchstone.compare;

import org.jspecify.annotations.NullMarked;
