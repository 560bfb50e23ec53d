/** Databases, tables and views. */
@NullMarked
package dev.touchstone.catalog;

import org.jspecify.annotations.NullMarked;
