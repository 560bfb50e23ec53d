/** The grammar of queries and expressions, by recursive descent. */
@NullMarked
package dev.touchstone.parse.query;

import org.jspecify.annotations.NullMarked;
