/** Whatever answers statements: Touchstone, Spark, a database, a process or a recording. */
@NullMarked
package dev.touchstone.engine;

import org.jspecify.annotations.NullMarked;
