/** The text files that lie beside classes. */
@NullMarked
package dev.touchstone.resource;

import org.jspecify.annotations.NullMarked;
