/** Which types convert into which, implicitly and by a cast, and how their values do. */
@NullMarked
package dev.touchstone.coercion;

import org.jspecify.annotations.NullMarked;
