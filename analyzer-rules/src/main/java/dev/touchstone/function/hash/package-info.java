/** The two hashes that Spark computes of values. */
@NullMarked
package dev.touchstone.function.hash;

import org.jspecify.annotations.NullMarked;
