/** The text files that lie beside classes, and the files that a command writes. */
@NullMarked
package dev.touchstone.resource;

import org.jspecify.annotations.NullMarked;
