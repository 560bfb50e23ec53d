/** The functions on dates, timestamps and intervals. */
@NullMarked
package dev.touchstone.function.datetime;

import org.jspecify.annotations.NullMarked;
