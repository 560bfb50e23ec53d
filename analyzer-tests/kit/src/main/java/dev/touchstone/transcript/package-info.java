/** Requests and answers as JSON Lines: the format of the corpus, of {@code pipe} and of engines. */
@NullMarked
package dev.touchstone.transcript;

import org.jspecify.annotations.NullMarked;
