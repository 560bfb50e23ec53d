/**
 * Compares Touchstone with Spark over every function, operator and cast, with every kind of
 * argument.
 */
@NullMarked
package dev.touchstone.sweep;

import org.jspecify.annotations.NullMarked;
