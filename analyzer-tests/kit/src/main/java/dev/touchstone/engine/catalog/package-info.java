/** Reads the tables of a live catalog, and changes nothing there. */
@NullMarked
package dev.touchstone.engine.catalog;

import org.jspecify.annotations.NullMarked;
