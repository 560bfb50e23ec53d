/** The entry point, and the list of batches. */
@NullMarked
package dev.touchstone.analyzer;

import org.jspecify.annotations.NullMarked;
