/** Spark's settings. */
@NullMarked
package dev.touchstone.config;

import org.jspecify.annotations.NullMarked;
