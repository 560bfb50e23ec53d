/** The functions on the sketches of Apache DataSketches, which is loaded when one is computed. */
@NullMarked
package dev.touchstone.function.sketch;

import org.jspecify.annotations.NullMarked;
