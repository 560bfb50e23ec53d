/** The functions on arrays, maps and structs, with and without lambdas. */
@NullMarked
package dev.touchstone.function.collection;

import org.jspecify.annotations.NullMarked;
