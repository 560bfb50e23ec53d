/** Turns a statement's text into tokens, and reads names, strings and types from them. */
@NullMarked
package dev.touchstone.parse.token;

import org.jspecify.annotations.NullMarked;
