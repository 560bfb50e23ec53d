/** The releases of Spark that Touchstone speaks. */
@NullMarked
package dev.touchstone.version;

import org.jspecify.annotations.NullMarked;
