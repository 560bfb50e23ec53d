/** Edits queries as parsed trees, and turns them back into text. */
@NullMarked
package dev.touchstone.syntax;

import org.jspecify.annotations.NullMarked;
