/** Finds SQL in Python, which is parsed and never run. */
@NullMarked
package dev.touchstone.project.source.python;

import org.jspecify.annotations.NullMarked;
