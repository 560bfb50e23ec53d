/** Reads queries. */
@NullMarked
package dev.touchstone.parse.query;

import org.jspecify.annotations.NullMarked;
